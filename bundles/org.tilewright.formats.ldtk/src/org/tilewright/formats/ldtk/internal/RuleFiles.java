package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.RuleSet;
import org.tilewright.model.internal.RuleMarks;

/** A file of live rules for each IntGrid that rules read, and the marks that tie a level's layers to it. */
final class RuleFiles {
    private final Definitions definitions;
    private final Output output;
    private final Losses losses;
    private final Map<Integer, Path> files = new HashMap<>();

    RuleFiles(Definitions definitions, Output output, Losses losses) {
        this.definitions = definitions;
        this.output = output;
        this.losses = losses;
    }

    /** Of the map's layers that have this one's tiles. */
    static String outputOf(LdtkLayer layer) {
        return layer.hasValues() ? layer.name() + " tiles" : layer.name();
    }

    /** The layer of values, tied to its rules if it has any that can run on the map's grid. */
    LayerInfo marked(LayerInfo info, LdtkLayer source, List<LdtkLayer> level, ValueTiles values, int side)
            throws ProblemException {
        List<LdtkLayer> readers = readersOf(source, level);
        if (readers.isEmpty()) {
            return info;
        }
        if (!canRun(source, level, side)) {
            losses.note(
                    source.json(),
                    "Rules do not run in levels with an unrelated grid or another tileset",
                    source.name());
            return info;
        }
        int uid = source.definition().get("uid").integer(-1);
        if (!files.containsKey(uid)) {
            files.put(uid, output.newFile(source.name(), "tilerules"));
            output.add(files.get(uid), rulesOf(source, readers, values));
        }
        LayerInfo tied = RuleMarks.marked(
                info, RuleMarks.RULES, new PropertyValue.FileLink(Link.to(Objects.requireNonNull(files.get(uid)))));
        if (source.grid() != side) {
            tied = RuleMarks.marked(
                    tied,
                    RuleMarks.STEP,
                    new PropertyValue.Scalar(PropertyValue.Kind.INT, String.valueOf(source.grid() / side)));
        }
        String groups = String.join("\n", optionalGroupsIn(readers));
        return RuleMarks.marked(
                groups.isEmpty() ? tied : RuleMarks.marked(tied, RuleMarks.GROUPS, groups),
                RuleMarks.SEED,
                new PropertyValue.Scalar(
                        PropertyValue.Kind.INT,
                        String.valueOf(source.json().get("seed").integer(0))));
    }

    /** Whether live rules will draw this layer's tiles. */
    boolean isOutput(LdtkLayer layer, List<LdtkLayer> level, int side) throws ProblemException {
        for (LdtkLayer source : level) {
            if (readersOf(source, level).stream()
                    .anyMatch(
                            reader -> reader.json().place().equals(layer.json().place()))) {
                return canRun(source, level, side);
            }
        }
        return false;
    }

    private RuleSet rulesOf(LdtkLayer source, List<LdtkLayer> readers, ValueTiles values) throws ProblemException {
        List<RuleSet.Group> groups = new ArrayList<>();
        for (LdtkLayer reader : readers) {
            groups.addAll(new AutoRules(
                            reader.definition(), source.definition(), Objects.requireNonNull(sheetOf(reader)), losses)
                    .groupsFor(outputOf(reader)));
        }
        return new RuleSet(Link.to(values.file()), values.defined(), groups);
    }

    private boolean canRun(LdtkLayer source, List<LdtkLayer> level, int side) throws ProblemException {
        boolean can = source.grid() % side == 0 && source.grid() / side <= TileLayers.MAX_REPEAT;
        for (LdtkLayer reader : readersOf(source, level)) {
            can &= reader.grid() == source.grid()
                    && Objects.equals(
                            sheetOf(reader), definitions.sheet(reader.json().get("__tilesetDefUid")));
        }
        return can;
    }

    /** The top one first. */
    private List<LdtkLayer> readersOf(LdtkLayer source, List<LdtkLayer> level) throws ProblemException {
        List<LdtkLayer> readers = new ArrayList<>();
        for (LdtkLayer layer : level) {
            Json own = layer.definition();
            Json read = own.get(layer.hasValues() ? "uid" : "autoSourceLayerDefUid");
            if (source.hasValues()
                    && !read.isNull()
                    && read.text().equals(source.definition().get("uid").text())
                    && !own.get("autoRuleGroups").items().isEmpty()
                    && sheetOf(layer) != null) {
                readers.add(0, layer);
            }
        }
        return readers;
    }

    private @Nullable Sheet sheetOf(LdtkLayer layer) throws ProblemException {
        Json uid = layer.definition().get("tilesetDefUid");
        return definitions.sheet(uid.isNull() ? layer.definition().get("autoTilesetDefUid") : uid);
    }

    /** A group of a biome is on where it has left tiles. */
    private static List<String> optionalGroupsIn(List<LdtkLayer> readers) throws ProblemException {
        List<String> names = new ArrayList<>();
        for (LdtkLayer reader : readers) {
            Set<String> used = Stream.concat(
                            reader.json().get("optionalRules").children().stream(),
                            reader.tiles().stream()
                                    .flatMap(tile ->
                                            tile.get("d").children().stream().limit(1)))
                    .map(Json::text)
                    .collect(Collectors.toSet());
            for (Json group : reader.definition().get("autoRuleGroups").items()) {
                if (AutoRules.isOptional(group)
                        && Stream.concat(Stream.of(group), group.get("rules").items().stream())
                                .anyMatch(each -> used.contains(each.get("uid").text()))) {
                    names.add(AutoRules.nameOf(group));
                }
            }
        }
        return names;
    }
}
