package org.tilewright.project.internal.checks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.internal.Links;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;

/** Files that are named and are not there. Each is one finding, however often it is named. */
@Component(service = MapCheck.class)
public final class MissingFiles implements MapCheck {
    @Override
    public String id() {
        return "missing-file";
    }

    @Override
    public void check(Inspection inspection) {

        Visit visit = (Visit) inspection;
        Map<Path, List<Contents.Named>> missing = new LinkedHashMap<>();
        for (Contents.Named named : visit.contents.files) {
            Optional<Path> target = Links.pathOf(named.link());
            if (target.isEmpty()) {
                visit.report(
                        named.place().get(),
                        "No file can have the name \"" + named.link().text() + "\"");
            } else if (visit.disk.exists(target.get())
                    ? !named.loaded()
                    : visit.disk.otherSpelling(named.link()).isEmpty()) {
                missing.computeIfAbsent(target.get(), unused -> new ArrayList<>())
                        .add(named);
            }
        }
        missing.forEach((target, uses) -> {
            Contents.Named first = Collections.min(uses, Comparator.comparing(Contents.Named::kind));
            String text = first.link().seenFrom(visit.file().resolveSibling("")).text();
            visit.report(
                    uses.size() == 1
                            ? first.place().get()
                            : first.place().get().within("and " + (uses.size() - 1) + " more", ""),
                    (visit.disk.exists(target) ? "Could not load " : "Missing ")
                            + first.kind().noun() + " \"" + text + "\"",
                    Finding.Missing.toLocate(first.kind(), target));
        });
    }
}
