package org.tilewright.project.internal.checks;

import java.util.HashSet;
import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Link;
import org.tilewright.model.internal.Links;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;

/** Paths that work on Windows and macOS, and not on Linux. */
@Component(service = MapCheck.class)
public final class LetterCase implements MapCheck {
    @Override
    public String id() {
        return "letter-case";
    }

    @Override
    public void check(Inspection inspection) {

        Visit visit = (Visit) inspection;
        Set<Link> seen = new HashSet<>();
        for (Contents.Named named : visit.contents.files) {
            Links.pathOf(named.link())
                    .filter(target -> seen.add(named.link()))
                    .ifPresent(target -> visit.disk
                            .otherSpelling(named.link())
                            .ifPresent(actual -> visit.report(
                                    named.place().get(),
                                    "Wrong letter case: \"" + named.link().text() + "\" is \"" + actual + "\" on disk",
                                    Finding.Missing.toLocate(named.kind(), target))));
        }
    }
}
