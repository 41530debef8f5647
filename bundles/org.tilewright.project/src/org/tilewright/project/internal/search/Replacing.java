package org.tilewright.project.internal.search;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.documents.WriteGate;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Counts;
import org.tilewright.project.Place;

/** One replacement in the maps and templates among some files. It changes all of them or none. Use a worker. */
public final class Replacing {
    private static final String STEP = "Replace Tiles";

    private final Documents documents;
    private final Formats formats;
    private final Replacement replacement;
    private final List<Path> files;
    private final Namesakes sources;
    private final Namesakes targets;
    private final Set<Path> templatesSeen = new HashSet<>();
    private Optional<TilesetSlot> outside = Optional.empty();
    private boolean known;

    public Replacing(Search search, Replacement replacement, List<Path> files) {
        documents = search.documents();
        formats = search.formats();
        this.replacement = replacement;
        this.files = files;
        sources = new Namesakes(replacement.from());
        targets = new Namesakes(replacement.to());
    }

    /** Fails as {@link #run} would, and changes nothing. */
    public Outcome dryRun(Progress progress) throws ProblemException {
        try (Drafts drafts = new Drafts()) {
            return prepare(drafts, progress);
        }
    }

    /** Writes the files that are not open. The outcome has the edits of the others. */
    public Outcome run(Function<Path, WriteGate> gates, Progress progress) throws ProblemException {
        try (Drafts drafts = new Drafts()) {
            Outcome outcome = prepare(drafts, progress);
            drafts.commit(gates);
            return outcome;
        }
    }

    private Outcome prepare(Drafts drafts, Progress progress) throws ProblemException {
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < files.size(); i++) {
            progress.report((double) i / files.size());
            Path file = files.get(i);
            try {
                if (formats.canRead(file, AssetKind.MAP) || formats.canRead(file, AssetKind.TEMPLATE)) {
                    prepare(file, drafts, outcome);
                }
            } catch (IllegalArgumentException refused) {
                throw new ProblemException(file, 0, String.valueOf(refused.getMessage()));
            }
        }
        if (!known) {
            throw replacement.from().unknown();
        }
        return outcome;
    }

    private void prepare(Path file, Drafts drafts, Outcome outcome) throws ProblemException {
        Optional<OpenFile> open = documents.openFile(file);
        if (open.isPresent()) {
            changed(file, open.get().asset(), outcome)
                    .ifPresent(next -> outcome.edits.add(open.get().prepare(STEP, now -> next)));
            return;
        }
        KnownFile read = new KnownFile(file);
        try (FileVersion version = documents.version(file, file)) {
            Optional<Asset> next = changed(file, version.asset(), outcome);
            if (next.isPresent()) {
                outcome.warnings.addAll(version.draft(next.get(), drafts.add(read)));
            }
        }
    }

    private Optional<Asset> changed(Path file, Asset asset, Outcome outcome) throws ProblemException {
        if (asset instanceof TileMap whole) {
            warnOfTemplates(whole, outcome);
        }
        TileMap map = AsMap.of(asset).filter(replacement::appliesTo).orElse(null);
        if (map == null) {
            return Optional.empty();
        }
        known = true;
        sources.meet(map);
        if (outside.isEmpty() && map.tilesets().stream().noneMatch(replacement.to()::names)) {
            outside = findOutside();
        }
        TileMap next = replacement.applyTo(
                map,
                () -> outside.orElseThrow(() -> new IllegalArgumentException("It has no tileset called \""
                        + replacement.to().tileset() + "\"; give the path of the tileset's file")));
        if (next.equals(map)) {
            return Optional.empty();
        }
        targets.meet(next);
        long count = replacement.countIn(map);
        outcome.changed.add(new Hit(file, Place.WHOLE, Counts.of(count, "tile"), Map.of("count", count)));
        return Optional.of(AsMap.back(asset, next));
    }

    /** A template that is not among the files stays as it is, since other maps may share it. */
    private void warnOfTemplates(TileMap map, Outcome outcome) {
        new TreeMap<>(map.templates()).forEach((path, template) -> {
            Path file = Documents.locate(path);
            if (templatesSeen.add(file)
                    && !files.contains(file)
                    && AsMap.of(template)
                            .filter(own -> replacement.countIn(own) > 0)
                            .isPresent()) {
                known = true;
                outcome.warnings.add(
                        new Problem(file, 0, "This template keeps its tile; replace in the whole project to reach it"));
            }
        });
    }

    /** The file that the name is a path to, or else the only one of that name among the files and the tilesets of the open maps. */
    private Optional<TilesetSlot> findOutside() throws ProblemException {
        Stream<Path> linked = documents.openFiles().stream()
                .flatMap(open -> AsMap.of(open.asset()).stream())
                .flatMap(map -> map.tilesets().stream())
                .flatMap(slot -> Stream.ofNullable(slot.link()))
                .map(link -> Documents.locate(link.path()));
        List<Path> found = replacement
                .to()
                .file()
                .filter(Files::isRegularFile)
                .map(List::of)
                .orElseGet(() -> Stream.concat(files.stream(), linked)
                        .filter(file -> replacement.to().names(file) && formats.canRead(file, AssetKind.TILESET))
                        .distinct()
                        .toList());
        return found.size() == 1 && documents.assets().peek(found.get(0)) instanceof Tileset tileset
                ? Optional.of(new TilesetSlot(1, tileset, Link.to(found.get(0)), 0))
                : Optional.empty();
    }

    /**
     * What a replacement has done.
     *
     * @param changed one for each file
     * @param edits to be run on the thread that owns the open files; each is one undo step
     * @param warnings of what it has left as it was, or left out
     */
    public record Outcome(List<Hit> changed, List<Runnable> edits, List<Problem> warnings) {}
}
