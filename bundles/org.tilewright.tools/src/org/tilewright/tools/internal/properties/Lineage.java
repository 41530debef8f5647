package org.tilewright.tools.internal.properties;

import java.util.List;
import java.util.Optional;
import org.tilewright.model.CustomData;
import org.tilewright.model.Project;
import org.tilewright.model.PropertyValue;

/**
 * A thing's own class and properties, and those that it is given.
 *
 * @param given the strongest first; the defaults of classes come after all of them
 */
public record Lineage(CustomData own, List<Given<CustomData>> given) {
    public static Lineage of(CustomData own) {
        return new Lineage(own, List.of());
    }

    String className() {
        return own.className().isEmpty()
                ? givenClass().map(each -> each.value().className()).orElse("")
                : own.className();
    }

    Origin classOrigin() {
        return Origin.of(!own.className().isEmpty(), givenClass().map(Given::source));
    }

    /** All the properties, as one value of the thing's class. */
    Slot asSlot(Project project) {
        return new Slot(
                project,
                new PropertyValue.Members(own.properties(), className()),
                given.stream()
                        .map(each -> new Given<PropertyValue>(
                                each.source(),
                                new PropertyValue.Members(each.value().properties(), className())))
                        .toList());
    }

    private Optional<Given<CustomData>> givenClass() {
        return given.stream()
                .filter(each -> !each.value().className().isEmpty())
                .findFirst();
    }
}
