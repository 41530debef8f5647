package org.tilewright.project.internal.checks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.documents.Documents;
import org.tilewright.documents.FileVersion;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.ImageKinds;
import org.tilewright.model.Asset;
import org.tilewright.model.Progress;
import org.tilewright.model.internal.Contributions;
import org.tilewright.model.internal.Shares;
import org.tilewright.project.MapCheck;
import org.tilewright.project.Place;

/** The installed checks. Any thread. */
@Component(service = Checks.class)
public final class Checks {
    private final Documents documents;
    private final List<MapCheck> checks = new CopyOnWriteArrayList<>();

    @Activate
    public Checks(@Reference Documents documents) {
        this.documents = documents;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addCheck(MapCheck check) {
        Contributions.requireAnswers(check, check.id());
        checks.add(check);
    }

    public void removeCheck(MapCheck check) {
        checks.remove(check);
    }

    /** Of all that can find something, sorted. */
    public List<String> ids() {
        return Stream.concat(checks.stream().map(MapCheck::id), Stream.of(Finding.READING))
                .sorted()
                .toList();
    }

    /** It reads the files one at a time. One that cannot be read is a finding. */
    public List<Finding> run(List<Path> files, Progress progress) {
        Set<Path> inspected = new HashSet<>();
        Set<Finding> findings = new LinkedHashSet<>();
        Shares.forEach(files, progress, (file, share) -> {
            share.report(0);
            try (FileVersion version = documents.version(file, file)) {
                // A game may well read an image that we cannot.
                List<Problem> warnings = version.warnings().stream()
                        .filter(warning -> !warning.cause().endsWith(ImageKinds.UNSUPPORTED))
                        .toList();
                findings.addAll(new FileCheck(this).run(file, version.asset(), warnings, inspected::add));
            } catch (ProblemException unreadable) {
                findings.add(new Finding(Finding.UNREADABLE, unreadable.problem(), Place.WHOLE, null));
            }
        });
        return List.copyOf(findings);
    }

    List<Finding> inspect(Path file, Asset asset, Disk disk, Map<List<Object>, CellScan> scans) {
        Visit.Subject subject =
                new Visit.Subject(file, asset, documents.projects().projectFor(file));
        Contents contents = new Contents(asset);
        return checks.stream()
                .sorted(Comparator.comparing(MapCheck::id))
                .flatMap(check -> {
                    Visit visit = new Visit(check.id(), subject, contents, disk, scans);
                    try {
                        check.check(visit);
                    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
                        visit.report(Place.WHOLE, "The check itself has failed: " + failure);
                    }
                    return visit.findings().stream();
                })
                .toList();
    }
}
