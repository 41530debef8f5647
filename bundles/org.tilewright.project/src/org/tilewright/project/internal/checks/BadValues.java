package org.tilewright.project.internal.checks;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.CustomType;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;

/** Properties whose text does not suit their type, their enum, or the member of their class. */
@Component(service = MapCheck.class)
public final class BadValues implements MapCheck {
    private static final Pattern ANY_TEXT = Pattern.compile("(?s).*");

    /** Empty text stands for the default. */
    private static final Map<PropertyValue.Kind, Pattern> FORMS = Map.of(
            PropertyValue.Kind.INT, Pattern.compile("([+-]?\\d+)?"),
            PropertyValue.Kind.FLOAT, Pattern.compile("([+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?)?"),
            PropertyValue.Kind.BOOL, Pattern.compile("(true|false|0|1)?"),
            PropertyValue.Kind.COLOR, Pattern.compile("(#?\\p{XDigit}{6}(\\p{XDigit}{2})?)?"),
            PropertyValue.Kind.OBJECT, Pattern.compile("\\d{0,9}"));

    @Override
    public String id() {
        return "bad-value";
    }

    @Override
    public void check(Inspection inspection) {

        Project project = inspection.project();
        Map<String, PropertySet> classes = new HashMap<>();
        for (Contents.Property property : ((Visit) inspection).contents.properties) {
            PropertyValue member = classes.computeIfAbsent(property.className(), project::membersOf)
                    .byName()
                    .get(property.name());
            faultOf(property.value(), project)
                    .or(() -> Optional.ofNullable(member)
                            .filter(its -> !suits(property.value(), its))
                            .map(its -> "In class " + property.className() + " it has the type " + typeOf(its)
                                    + ", not " + typeOf(property.value())))
                    .ifPresent(cause -> inspection.report(property.place().get(), cause));
        }
    }

    private static Optional<String> faultOf(PropertyValue value, Project project) {
        if (!(value instanceof PropertyValue.Scalar scalar)) {
            return Optional.empty();
        }
        boolean fits = FORMS.getOrDefault(scalar.kind(), ANY_TEXT)
                        .matcher(scalar.text().strip())
                        .matches()
                && project.types().stream()
                        .allMatch(type -> !(type instanceof CustomType.EnumType choices
                                        && type.name().equals(scalar.customType()))
                                || isAmong(scalar, choices));
        return fits
                ? Optional.empty()
                : Optional.of("\"" + scalar.text() + "\" is not a value of the type " + typeOf(scalar));
    }

    private static boolean isAmong(PropertyValue.Scalar value, CustomType.EnumType type) {
        if (value.kind() == PropertyValue.Kind.INT) {
            BigInteger number =
                    new BigInteger(value.text().isBlank() ? "0" : value.text().strip());
            return number.signum() >= 0
                    && (type.flags()
                            ? number.bitLength() <= type.values().size()
                            : number.compareTo(BigInteger.valueOf(type.values().size())) < 0);
        }
        return value.text().isEmpty()
                || type.values()
                        .containsAll(type.flags() ? List.of(value.text().split(",", -1)) : List.of(value.text()));
    }

    /** A whole number is a float too, and an enum's value may be stored without the enum's name. */
    private static boolean suits(PropertyValue value, PropertyValue member) {
        if (value instanceof PropertyValue.Scalar one
                && member instanceof PropertyValue.Scalar other
                && one.customType().isEmpty()) {
            return one.kind() == other.kind()
                    || (one.kind() == PropertyValue.Kind.INT && other.kind() == PropertyValue.Kind.FLOAT);
        }
        return typeOf(value).equals(typeOf(member));
    }

    private static String typeOf(PropertyValue value) {
        if (!value.customType().isEmpty()) {
            return value.customType();
        }
        if (value instanceof PropertyValue.Scalar scalar) {
            return scalar.kind().name().toLowerCase(Locale.ROOT);
        }
        return value instanceof PropertyValue.FileLink
                ? "file"
                : value instanceof PropertyValue.Items ? "list" : "class";
    }
}
