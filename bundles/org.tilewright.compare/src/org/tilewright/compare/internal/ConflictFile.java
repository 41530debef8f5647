package org.tilewright.compare.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.compare.internal.values.CellChanges;
import org.tilewright.compare.internal.values.Edit;
import org.tilewright.compare.internal.values.Flat;
import org.tilewright.compare.internal.values.FlatMap;
import org.tilewright.compare.internal.values.TilesetEntry;
import org.tilewright.compare.internal.values.ValueReader;
import org.tilewright.compare.internal.values.ValueWriter;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Retiling;

/** Their side of each conflict, kept beside the merged file until someone has decided. */
public final class ConflictFile {
    private static final String FORMAT = "tilewright-conflicts";
    private static final int VERSION = 1;

    private final List<Conflict> conflicts = new ArrayList<>();

    /** By the slots that the edits use: the merged map's, and then those that only their side has. */
    private final Map<Integer, TilesetEntry> tilesets = new LinkedHashMap<>();

    /** For each {@link Numbered} kind: the ids that the edits use for those that have none in the file, in its order. */
    private final List<List<Integer>> nameless = new ArrayList<>();

    private ConflictFile() {}

    public static Path beside(Path merged) {
        return merged.resolveSibling(merged.getFileName() + ".conflicts");
    }

    /** A merge without conflicts removes the file of an earlier one. */
    public static void write(Merge merge, Path merged) throws ProblemException {
        ValueReader.requireNoLater(beside(merged), FORMAT, VERSION);
        ConflictFile file = new ConflictFile();
        if (merge.asset() instanceof TileMap map && !merge.conflicts().isEmpty()) {
            Stream.concat(map.tilesets().stream(), merge.theirTilesets().stream())
                    .forEach(slot -> file.tilesets.putIfAbsent(slot.slot(), TilesetEntry.of(slot)));
            Numbered.ALL.forEach(things -> file.nameless.add(
                    things.idsIn(map).stream().filter(id -> id < 0).toList()));
        }
        file.keepOnly(merge.conflicts(), merged);
    }

    /** Writes the file with just these, or removes it if there are none. */
    public void keepOnly(List<Conflict> open, Path merged) throws ProblemException {
        if (open.isEmpty()) {
            remove(merged);
            return;
        }
        SafeFile.write(beside(merged), out -> {
            try (ValueWriter writer = new ValueWriter(out, FORMAT, VERSION, merged.resolveSibling(""))) {
                for (Conflict each : open) {
                    writer.writeLine(List.of(
                            each.subject(), each.ours(), each.theirs(), each.layerId(), each.objectId(), each.edits()));
                }
                writer.writeLine(List.of(tilesets, nameless));
            }
        });
    }

    private static void remove(Path merged) throws ProblemException {
        try {
            Files.deleteIfExists(beside(merged));
        } catch (IOException failure) {
            throw new ProblemException(beside(merged), failure);
        }
    }

    @SuppressWarnings("unchecked") // As written above.
    public static ConflictFile read(Path merged) throws ProblemException {
        ConflictFile file = new ConflictFile();
        try (ValueReader reader = ValueReader.open(beside(merged), FORMAT, VERSION)) {
            List<Object> line = (List<Object>) reader.next().orElseThrow();
            for (;
                    line.get(0) instanceof String subject;
                    line = (List<Object>) reader.next().orElseThrow()) {
                file.conflicts.add(new Conflict(
                        subject,
                        (String) line.get(1),
                        (String) line.get(2),
                        (Integer) line.get(3),
                        (Integer) line.get(4),
                        (List<Edit>) line.get(5)));
            }
            file.tilesets.putAll((Map<Integer, TilesetEntry>) line.get(0));
            file.nameless.addAll((List<List<Integer>>) line.get(1));
            return file;
        } catch (IOException failure) {
            throw new ProblemException(beside(merged), failure);
        } catch (ClassCastException | IndexOutOfBoundsException | NoSuchElementException damage) {
            throw new ProblemException(beside(merged), 0, "The file is damaged or cut short");
        }
    }

    public List<Conflict> conflicts() {
        return List.copyOf(conflicts);
    }

    /** The id of the conflict's layer in the map as it is read from its file. */
    public int layerOf(Conflict conflict) {
        return asRead(conflict.layerId(), 1);
    }

    public int objectOf(Conflict conflict) {
        return asRead(conflict.objectId(), 2);
    }

    /** {@code current} may have been edited since the merge. If it lacks what a conflict is about, that is an {@link IllegalArgumentException}. */
    public Asset withTheirs(List<Conflict> taken, Asset current) {
        List<Edit> edits =
                taken.stream().flatMap(conflict -> conflict.edits().stream()).toList();
        if (!(current instanceof TileMap map)
                || edits.stream().anyMatch(edit -> edit.path().isEmpty())) {
            Asset next = Flat.assetOf(Edit.apply(Flat.of(current), edits), List.of(current));
            return next instanceof TileMap whole
                    ? whole.withTilesets(whole.tilesets().stream()
                            .map(ConflictFile::unnumbered)
                            .toList())
                    : next;
        }
        List<Map<Integer, Integer>> ways = new ArrayList<>();
        for (int kind = 0; kind < Numbered.ALL.size(); kind++) {
            ways.add(toStored(kind, map));
            map = Sides.renumbered(Numbered.ALL.get(kind), map, ways.get(kind));
        }
        FlatMap edited = (FlatMap) Edit.apply(FlatMap.of(map), edits);
        TileMap next = withUsedTilesets(edited.map(List.of(map)));
        requirePlaced(edits, next);
        for (int kind = 0; kind < Numbered.ALL.size(); kind++) {
            Map<Integer, Integer> back = ways.get(kind).entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
            Numbered things = Numbered.ALL.get(kind);
            next = Sides.renumbered(
                    things,
                    next,
                    Sides.completed(things, next, back, ways.get(kind).keySet(), 1));
        }
        return next;
    }

    private static TilesetSlot unnumbered(TilesetSlot slot) {
        return new TilesetSlot(slot.slot(), slot.tileset(), slot.link(), 0);
    }

    private static void requirePlaced(List<Edit> edits, TileMap map) {
        for (Edit edit : edits) {
            if (edit.value() instanceof FlatMap.Held<?> held
                    && held.parent() != FlatMap.TOP
                    && map.findLayer(held.parent()).isEmpty()) {
                throw new IllegalArgumentException("The layer that held it is no longer there");
            }
            if (edit.value() instanceof CellChanges changes
                    && !map.tileLayer((Integer) edit.path().get(1))
                            .area()
                            .contains(changes.region().bounds())) {
                throw new IllegalArgumentException("These cells are no longer in the map");
            }
        }
    }

    private int asRead(int id, int kind) {
        return id < 0 ? -1 - nameless.get(kind).indexOf(id) : id;
    }

    private Map<Integer, Integer> toStored(int kind, TileMap map) {
        Numbered things = Numbered.ALL.get(kind);
        if (things instanceof NumberedTilesets) {
            TileMap stored = map.withLayers(List.of())
                    .withTilesets(tilesets.entrySet().stream()
                            .map(each -> each.getValue().inSlot(each.getKey(), List.of()))
                            .toList());
            return Sides.completed(things, map, things.lineage(map, stored), tilesets.keySet(), 1);
        }
        Map<Integer, Integer> pairs = new HashMap<>();
        nameless.get(kind).forEach(id -> pairs.put(-1 - pairs.size(), id));
        return Sides.completed(things, map, pairs, Set.copyOf(nameless.get(kind)), 1);
    }

    private TileMap withUsedTilesets(TileMap map) {
        Stream<TilesetSlot> lacking = tilesets.entrySet().stream()
                .filter(each -> map.tileset(each.getKey()) == null
                        && map.allLayers().stream().anyMatch(layer -> Retiling.uses(layer, each.getKey())))
                .map(each -> each.getValue().inSlot(each.getKey(), List.of()));
        return map.withTilesets(Stream.concat(map.tilesets().stream(), lacking).toList());
    }
}
