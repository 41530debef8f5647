package org.tilewright.documents.internal.projects;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.projects.Finding.Kind;
import org.tilewright.documents.internal.projects.Finding.Missing;
import org.tilewright.documents.internal.projects.Finding.Place;
import org.tilewright.formats.Problem;
import org.tilewright.formats.internal.SpecialTiles;
import org.tilewright.model.Asset;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Project;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;
import org.tilewright.model.World;
import org.tilewright.model.internal.Links;

/**
 * One search of a file for references that lead nowhere. A missing file is one finding in each file that
 * names it, however often. It looks at the disk, once for each file.
 */
public final class BrokenReferences {
    /** Of object references, for each search. */
    public static final int MOST_DANGLING = 1000;

    /** A URL, or one of Tiled's built-in resources. */
    private static final Pattern NOT_ON_DISK = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:|:/");

    private final Map<Path, Boolean> existing = new HashMap<>();
    private final Map<List<Path>, Uses> missing = new LinkedHashMap<>();
    private final List<Finding> others = new ArrayList<>();

    private BrokenReferences() {}

    /** It includes a map's tilesets and templates, whose findings are in their own files. */
    public static BrokenReferences in(Asset asset, Path file) {
        BrokenReferences search = new BrokenReferences();
        if (asset instanceof TileMap map) {
            search.map(map, file);
        } else if (asset instanceof Tileset tileset) {
            search.tileset(tileset, file, Place.WHOLE);
        } else if (asset instanceof Template template) {
            search.template(file, template);
        } else if (asset instanceof World world) {
            world.maps().forEach(map -> search.link(Kind.MAP, map.map(), true, file, () -> Place.WHOLE));
            search.properties(new CustomData("", world.properties()), new Scope(file, id -> true), () -> Place.WHOLE);
        } else if (asset instanceof RuleSet rules) {
            rules.groups()
                    .forEach(group -> search.link(
                            Kind.TILESET,
                            group.tileset(),
                            true,
                            file,
                            () -> new Place(named("Group", group.name()), 0, 0)));
        } else if (asset instanceof Project project) {
            Stream.ofNullable(project.rulesFile())
                    .filter(link -> !link.text().isEmpty())
                    .forEach(link -> search.link(Kind.FILE, link, true, file, () -> new Place("Rules file", 0, 0)));
            search.properties(new CustomData("", project.properties()), new Scope(file, id -> true), () -> Place.WHOLE);
        }
        return search;
    }

    public List<Finding> findings() {
        return Stream.concat(missing.values().stream().map(Uses::finding), others.stream())
                .toList();
    }

    /** Those whose coming or going would change the findings. */
    public Set<Path> filesLookedFor() {
        return Set.copyOf(existing.keySet());
    }

    private void map(TileMap map, Path file) {
        List<Layer> layers = map.allLayers();
        Scope scope = new Scope(
                file, idsOf(layers, map.info().storage().repeatedIds().objects().values()));
        properties(map.info().custom(), scope, () -> new Place("Map", 0, 0));
        for (TilesetSlot slot : map.tilesets()) {
            Place place = new Place(named("Tileset", slot.tileset().name()), 0, 0);
            Link link = slot.link();
            if (link == null) {
                tileset(slot.tileset(), file, place);
            } else if (!link.text().equals(SpecialTiles.SOURCE)) {
                link(Kind.TILESET, link, !slot.tileset().isMissing(), file, () -> place);
                Links.pathOf(link).ifPresent(own -> tileset(slot.tileset(), Documents.locate(own), Place.WHOLE));
            }
        }
        for (Layer layer : layers) {
            Place place = new Place(named("Layer", layer.name()), layer.id(), 0);
            properties(layer.info().custom(), scope, () -> place);
            if (layer instanceof ImageLayer picture) {
                image(picture.image(), file, place);
            } else if (layer instanceof ObjectLayer objects) {
                objects.objects()
                        .forEach(object -> object(
                                object,
                                map.templates(),
                                scope,
                                () -> new Place(
                                        named("Object " + object.id(), object.name()), layer.id(), object.id())));
            }
        }
        map.templates().forEach(this::template);
    }

    private void tileset(Tileset tileset, Path file, Place place) {
        // Outside collision shapes, an object's id belongs to whichever map uses the tileset.
        Scope scope = new Scope(file, id -> true);
        properties(tileset.info().custom(), scope, () -> place);
        if (tileset.info().sheet() != null) {
            image(tileset.info().sheet().image(), file, place);
        }
        tileset.tileInfos().forEach((id, tile) -> {
            Place own = place.within("Tile " + id);
            image(tile.image(), file, own);
            properties(tile.custom(), scope, () -> own);
            ObjectLayer shapes = tile.collision();
            if (shapes != null) {
                Scope among = new Scope(file, idsOf(List.of(shapes), List.of()));
                properties(shapes.info().custom(), among, () -> own);
                shapes.objects()
                        .forEach(shape ->
                                object(shape, tileset.templates(), among, () -> own.within("shape " + shape.id())));
            }
        });
        for (WangSet set : tileset.wangSets()) {
            Place own = place.within(named("Terrain set", set.name()));
            properties(set.custom(), scope, () -> own);
            set.colours()
                    .forEach(colour ->
                            properties(colour.custom(), scope, () -> own.within(named("terrain", colour.name()))));
        }
    }

    private void template(Path file, Template template) {
        TilesetSlot slot = template.tileset();
        if (slot != null && slot.link() != null) {
            link(Kind.TILESET, slot.link(), !slot.tileset().isMissing(), file, () -> Place.WHOLE);
        }
        properties(template.object().custom(), new Scope(file, id -> true), () -> Place.WHOLE);
    }

    private void object(MapObject object, Map<Path, Template> templates, Scope scope, Supplier<Place> place) {
        if (object.instance() != null) {
            Link link = object.instance().template();
            link(
                    Kind.TEMPLATE,
                    link,
                    Links.pathOf(link).filter(templates::containsKey).isPresent(),
                    scope.file,
                    place);
        }
        properties(object.custom(), scope, place);
    }

    private void image(@Nullable ImageRegion region, Path file, Place place) {
        if (region != null && region.image() instanceof ImageSource.Linked image) {
            link(Kind.IMAGE, image.link(), true, file, () -> place);
        }
    }

    private void properties(CustomData custom, Scope scope, Supplier<Place> place) {
        custom.properties().byName().forEach((name, value) -> value(name, value, scope, place));
    }

    private void value(String name, PropertyValue value, Scope scope, Supplier<Place> owner) {
        Supplier<Place> place = () -> owner.get().within(named("property", name));
        if (value instanceof PropertyValue.FileLink named) {
            if (!named.link().text().isEmpty()
                    && !NOT_ON_DISK.matcher(named.link().text()).lookingAt()) {
                link(Kind.FILE, named.link(), true, scope.file, place);
            }
        } else if (value instanceof PropertyValue.Members set) {
            set.members().byName().forEach((member, its) -> value(name + "." + member, its, scope, owner));
        } else if (value instanceof PropertyValue.Items list) {
            for (int i = 0; i < list.items().size(); i++) {
                value(name + "[" + i + "]", list.items().get(i), scope, owner);
            }
        } else if (value instanceof PropertyValue.Scalar id
                && id.kind() == PropertyValue.Kind.OBJECT
                && others.size() < MOST_DANGLING
                && !scope.leadsSomewhere(id.text().strip())) {
            others.add(new Finding(new Problem(scope.file, 0, "No object has the id " + id.text()), place.get(), null));
        }
    }

    private void link(Kind kind, Link link, boolean loaded, Path file, Supplier<Place> place) {
        Path target = Links.pathOf(link).orElse(null);
        if (target == null) {
            others.add(new Finding(
                    new Problem(file, 0, named("No file can have the name", link.text())), place.get(), null));
            return;
        }
        boolean exists = existing.computeIfAbsent(target, Files::exists);
        if (!exists || !loaded) {
            String cause = named(
                    (exists ? "Could not load " : "Missing ") + kind.noun(),
                    link.seenFrom(file.resolveSibling("")).text());
            missing.merge(
                    List.of(file, target),
                    new Uses(new Finding(new Problem(file, 0, cause), place.get(), new Missing(kind, target)), kind, 1),
                    Uses::and);
        }
    }

    private static IntPredicate idsOf(List<Layer> layers, Collection<Integer> more) {
        int[] ids = IntStream.concat(
                        more.stream().mapToInt(id -> id),
                        layers.stream()
                                .flatMapToInt(layer -> layer instanceof ObjectLayer objects
                                        ? objects.objects().stream().mapToInt(MapObject::id)
                                        : IntStream.empty()))
                .sorted()
                .toArray();
        return id -> Arrays.binarySearch(ids, id) >= 0;
    }

    private static String named(String what, String name) {
        return name.isEmpty() ? what : what + " \"" + name + "\"";
    }

    /** The file that is being searched, and the objects that can be named there. */
    private record Scope(Path file, IntPredicate hasObject) {
        boolean leadsSomewhere(String id) {
            try {
                return id.isEmpty() || Integer.parseInt(id) == 0 || hasObject.test(Integer.parseInt(id));
            } catch (NumberFormatException notAnId) {
                return false;
            }
        }
    }

    /** The references to one missing file, led by the first that asks the most of it. */
    private record Uses(Finding first, Kind kind, int count) {
        Uses and(Uses next) {
            Uses lead = next.kind.compareTo(kind) < 0 ? next : this;
            return new Uses(lead.first, lead.kind, count + next.count);
        }

        Finding finding() {
            return count == 1
                    ? first
                    : new Finding(
                            first.problem(), first.place().within("and " + (count - 1) + " more"), first.missing());
        }
    }
}
