package org.tilewright.project.internal.checks;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.internal.NestedValues;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;

/** Properties that name an object which does not exist. */
@Component(service = MapCheck.class)
public final class DanglingReferences implements MapCheck {
    @Override
    public String id() {
        return "dangling-reference";
    }

    @Override
    public void check(Inspection inspection) {

        for (Contents.Property property : ((Visit) inspection).contents.properties) {
            NestedValues.objectIdOf(property.value())
                    .filter(id -> id != 0 && !property.objectIds().test(id))
                    .ifPresent(id -> inspection.report(property.place().get(), "No object has the id " + id));
        }
    }
}
