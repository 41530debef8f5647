package org.tilewright.documents.internal.projects;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Problem;

/** All that is wrong with one open file: its broken references now, and its other faults as it was read. One thread at a time. */
public final class FileCheck {
    private final Supplier<List<Problem>> readingWarnings;
    private final Supplier<BrokenReferences> search;
    /** How the warnings of the reading end the names of files that a search has since missed. */
    private final Set<String> takenOver = new HashSet<>();

    private volatile Set<Path> watched = Set.of();

    public FileCheck(MapDocument map) {
        readingWarnings = map::warnings;
        search = () -> BrokenReferences.in(map.map(), map.file());
    }

    public FileCheck(AssetDocument<?> other) {
        readingWarnings = other::warnings;
        search = () -> BrokenReferences.in(other.asset(), other.file());
    }

    /** It looks at the disk. */
    public List<Finding> run() {
        BrokenReferences references = search.get();
        watched = references.filesLookedFor();
        List<Finding> findings = new ArrayList<>(references.findings());
        findings.stream()
                .map(Finding::missing)
                .filter(Objects::nonNull)
                .forEach(missing -> takenOver.add(missing.file().getFileName() + "\""));
        readingWarnings.get().stream()
                // The search knows better whether a file is still missing.
                .filter(warning -> !warning.cause().contains("No such file"))
                .filter(warning -> takenOver.stream().noneMatch(warning.cause()::contains))
                .forEach(warning -> findings.add(new Finding(warning, Finding.Place.WHOLE, null)));
        return findings;
    }

    /** The files whose coming or going calls for another run. */
    public Set<Path> watched() {
        return watched;
    }
}
