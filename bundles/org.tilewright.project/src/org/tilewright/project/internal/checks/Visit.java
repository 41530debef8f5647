package org.tilewright.project.internal.checks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.model.Asset;
import org.tilewright.model.Project;
import org.tilewright.model.TileLayer;
import org.tilewright.project.Inspection;
import org.tilewright.project.Place;

/** An {@link Inspection}, with what the built-in checks share. */
public final class Visit implements Inspection {
    private static final int MOST_FINDINGS = 1000;

    final Contents contents;
    final Disk disk;
    private final String check;
    private final Subject subject;
    private final Map<List<Object>, CellScan> scans;
    private final List<Finding> findings = new ArrayList<>();

    /** {@code scans} outlast the visit. */
    Visit(String check, Subject subject, Contents contents, Disk disk, Map<List<Object>, CellScan> scans) {
        this.check = check;
        this.subject = subject;
        this.contents = contents;
        this.disk = disk;
        this.scans = scans;
    }

    @Override
    public Path file() {
        return subject.file;
    }

    @Override
    public Asset asset() {
        return subject.asset;
    }

    @Override
    public Project project() {
        return subject.project;
    }

    @Override
    public void report(Place place, String cause) {
        report(place, cause, null);
    }

    /** This check's scan of a layer, which knows what it found the last time. */
    public CellScan scanOf(TileLayer layer) {
        return scans.computeIfAbsent(List.of(check, layer.id()), unused -> new CellScan());
    }

    void report(Place place, String cause, Finding.@Nullable Missing missing) {
        if (findings.size() < MOST_FINDINGS) {
            findings.add(new Finding(check, new Problem(file(), 0, cause), place, missing));
        }
    }

    List<Finding> findings() {
        return findings;
    }

    /** What is inspected. */
    record Subject(Path file, Asset asset, Project project) {}
}
