package org.tilewright.project.internal.search;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.accelerator.TileIndex;
import org.tilewright.documents.Projects;
import org.tilewright.model.Asset;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Detaching;
import org.tilewright.model.internal.Inheritance;
import org.tilewright.project.Place;

/** Finds the objects that pass all of some tests, counting what they inherit from templates, tiles and classes. */
public final class ObjectQuery implements Query {
    private final Projects projects;
    private final Predicate<String> name;
    private final Predicate<String> className;
    private final Optional<Predicate<String>> property;
    private final Optional<Predicate<String>> value;

    /** Each text may be empty. Case does not matter, and * stands for any text. {@code property} is NAME or NAME=VALUE. */
    public ObjectQuery(Projects projects, String name, String className, String property) {
        this.projects = projects;
        this.name = testOf(name.isEmpty() ? "*" : name);
        this.className = testOf(className.isEmpty() ? "*" : className);
        List<String> parts = List.of(property.split("=", 2));
        this.property = Optional.of(property).filter(text -> !text.isEmpty()).map(text -> testOf(parts.get(0)));
        value = parts.stream().skip(1).findFirst().map(ObjectQuery::testOf);
    }

    @Override
    public void lookIn(Path file, Asset asset, Optional<TileIndex> index, Consumer<Hit> hits) {
        if (!(asset instanceof TileMap map)) {
            return;
        }
        Inheritance inheritance = new Inheritance(projects.projectFor(file));
        Detaching detaching = Detaching.forObjectsOf(map);
        for (Layer layer : map.allLayers()) {
            for (MapObject object : layer instanceof ObjectLayer objects ? objects.objects() : List.<MapObject>of()) {
                MapObject shown = detaching.detach(object);
                CustomData custom = inheritance.of(object, map);
                List<String> found = property.stream()
                        .flatMap(test -> matchesIn("", custom.properties(), test))
                        .toList();
                if (name.test(shown.name())
                        && className.test(custom.className())
                        && found.isEmpty() == property.isEmpty()) {
                    String what = (custom.className().isEmpty() ? "Object" : custom.className()) + " in layer \""
                            + layer.name() + "\"";
                    hits.accept(new Hit(
                            file,
                            Place.of(layer, shown),
                            String.join(
                                    ", ",
                                    Stream.concat(Stream.of(what), found.stream())
                                            .toList())));
                }
            }
        }
    }

    /** A member of a class's value is known by its own name, and by its path with dots. */
    private Stream<String> matchesIn(String prefix, PropertySet properties, Predicate<String> test) {
        return properties.byName().entrySet().stream().flatMap(each -> {
            String path = prefix + each.getKey();
            List<String> texts = textsOf(each.getValue()).toList();
            boolean matches = (test.test(path) || test.test(each.getKey()))
                    && value.map(its -> texts.stream().anyMatch(its)).orElse(true);
            return Stream.concat(
                    matches ? Stream.of(path + (texts.isEmpty() ? "" : "=" + String.join(",", texts))) : Stream.empty(),
                    each.getValue() instanceof PropertyValue.Members set
                            ? matchesIn(path + ".", set.members(), test)
                            : Stream.empty());
        });
    }

    private static Stream<String> textsOf(PropertyValue value) {
        if (value instanceof PropertyValue.Items list) {
            return list.items().stream().flatMap(ObjectQuery::textsOf);
        }
        return value instanceof PropertyValue.Scalar scalar
                ? Stream.of(scalar.text())
                : value instanceof PropertyValue.FileLink file
                        ? Stream.of(file.link().text())
                        : Stream.empty();
    }

    private static Predicate<String> testOf(String pattern) {
        return Pattern.compile(
                        Stream.of(pattern.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
                        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL)
                .asMatchPredicate();
    }
}
