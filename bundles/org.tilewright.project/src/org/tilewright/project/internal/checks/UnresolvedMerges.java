package org.tilewright.project.internal.checks;

import java.nio.file.Path;
import org.osgi.service.component.annotations.Component;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;
import org.tilewright.project.Place;

/** Merges whose conflicts nobody has decided. */
@Component(service = MapCheck.class)
public final class UnresolvedMerges implements MapCheck {
    @Override
    public String id() {
        return "unresolved-merge";
    }

    @Override
    public void check(Inspection inspection) {

        Path conflicts = ConflictFile.beside(inspection.file());
        if (((Visit) inspection).disk.exists(conflicts)) {
            inspection.report(Place.WHOLE, "A merge has left conflicts in " + conflicts.getFileName());
        }
    }
}
