package org.tilewright.project.internal.checks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.Problem;
import org.tilewright.model.Asset;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Links;
import org.tilewright.project.Place;

/** All that is wrong with one file and with the tilesets and templates that it uses. Running it again costs less. One thread at a time. */
public final class FileCheck {
    private final Checks checks;
    private final Map<List<Object>, CellScan> scans = new HashMap<>();

    /** How the warnings of the reading end the names of files that a check has since missed. */
    private final Set<String> takenOver = new HashSet<>();

    private volatile Set<Path> watched = Set.of();

    public FileCheck(Checks checks) {
        this.checks = checks;
    }

    /** It looks at the disk. */
    public List<Finding> run(OpenFile open) {
        return run(open.file(), open.asset(), open.warnings(), file -> true);
    }

    /** The files whose coming or going calls for another run. */
    public Set<Path> watched() {
        return watched;
    }

    /** Of the file and those that it uses, it inspects only the {@code wanted}. */
    List<Finding> run(Path file, Asset asset, List<Problem> warnings, Predicate<Path> wanted) {
        Disk disk = new Disk();
        List<Finding> findings = new ArrayList<>();
        Map<Path, Asset> all = new LinkedHashMap<>();
        collect(file, asset, all);
        all.forEach(
                (each, its) -> findings.addAll(wanted.test(each) ? checks.inspect(each, its, disk, scans) : List.of()));
        watched = disk.filesLookedFor();
        findings.stream()
                .map(Finding::missing)
                .filter(Objects::nonNull)
                .forEach(missing -> takenOver.add(missing.file().getFileName() + "\""));
        warnings.stream()
                // The checks know better whether a file is still missing.
                .filter(warning -> !warning.cause().contains("No such file")
                        && !warning.cause().startsWith("Cannot find "))
                .filter(warning -> takenOver.stream().noneMatch(warning.cause()::contains))
                .forEach(warning -> findings.add(new Finding(Finding.READING, warning, Place.WHOLE, null)));
        return findings;
    }

    private static void collect(Path file, Asset asset, Map<Path, Asset> all) {
        all.put(file, asset);
        Stream<TilesetSlot> slots = asset instanceof TileMap map
                ? map.tilesets().stream()
                : asset instanceof Template template ? Stream.ofNullable(template.tileset()) : Stream.empty();
        slots.filter(slot -> !slot.tileset().isMissing())
                .forEach(slot -> Stream.ofNullable(slot.link())
                        .flatMap(link -> Links.pathOf(link).stream())
                        .filter(Files::exists)
                        .forEach(own -> collect(Documents.locate(own), slot.tileset(), all)));
        if (asset instanceof TileMap map) {
            new TreeMap<>(map.templates()).forEach((own, template) -> collect(Documents.locate(own), template, all));
        }
    }
}
