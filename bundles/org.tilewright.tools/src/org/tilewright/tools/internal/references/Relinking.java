package org.tilewright.tools.internal.references;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.AssetFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.Asset;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Template;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;
import org.tilewright.model.World;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.NestedValues;
import org.tilewright.project.internal.checks.Finding;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.SheetChange;
import org.tilewright.tools.internal.worlds.WorldEdits;

/**
 * Makes every reference to a missing file lead to the one that was found in its place.
 *
 * @param content what {@code found} holds, if that is a tileset or a template
 * @param image the whole of {@code found}, if that is an image
 */
public record Relinking(
        Path missing,
        Path found,
        @Nullable Asset content,
        @Nullable ImageRegion image) {
    public static final String STEP = "Locate File";

    /** For the file that was found, and for each of the {@code others} that has moved with it. It reads them. */
    public static List<Relinking> withOthersBeside(
            Finding.Missing missing, Path found, List<Finding.Missing> others, AssetFiles files)
            throws ProblemException {
        List<Relinking> all = new ArrayList<>(List.of(read(missing, found, files)));
        for (Finding.Missing other : others) {
            Path guess = found.resolveSibling(other.file().getFileName());
            if (!other.equals(missing)
                    && Objects.equals(other.file().getParent(), missing.file().getParent())
                    && Files.exists(guess)) {
                all.add(read(other, guess, files));
            }
        }
        return all;
    }

    /** As one undo step. Owner only. */
    public static void mend(AssetDocument<?> document, List<Relinking> changes) {
        Transaction edit = document.accelerator().begin(STEP);
        History history = document.accelerator().history();
        history.beginGroup(STEP);
        try {
            for (Relinking change : changes) {
                change.mend(edit, Progress.IGNORED);
                if (document.asset() instanceof World world) {
                    World moved = WorldEdits.relinked(world, change.missing, change.found);
                    document.replace(
                            STEP,
                            new World(
                                    moved.maps(),
                                    moved.patterns(),
                                    moved.onlyAdjacentShown(),
                                    change.mended(world.properties())));
                } else if (document.asset() instanceof RuleSet rules) {
                    document.replace(
                            STEP,
                            rules.withGroups(rules.groups().stream()
                                    .map(group -> change.isBroken(group.tileset())
                                            ? new RuleSet.Group(
                                                    group.name(),
                                                    group.output(),
                                                    Link.to(change.found),
                                                    group.enabled(),
                                                    group.optional(),
                                                    group.rules())
                                            : group)
                                    .toList()));
                } else if (document.asset() instanceof Project project) {
                    Link rules = project.rulesFile();
                    document.replace(
                            STEP,
                            project.withProperties(change.mended(project.properties()))
                                    .withRulesFile(
                                            rules != null && change.isBroken(rules) ? Link.to(change.found) : rules));
                }
            }
            edit.commit();
        } finally {
            history.endGroup();
        }
    }

    private static Relinking read(Finding.Missing missing, Path found, AssetFiles files) throws ProblemException {
        if (missing.kind() == Finding.Kind.FILE || missing.kind() == Finding.Kind.IMAGE) {
            return new Relinking(
                    missing.file(),
                    found,
                    null,
                    missing.kind() == Finding.Kind.FILE
                            ? null
                            : Images.measure(new ImageSource.Linked(Link.to(found), ImageSource.NO_COLOUR)));
        }
        Asset content = files.peek(found);
        if (!AssetKind.of(content).name().equals(missing.kind().name())) {
            throw new ProblemException(
                    found,
                    0,
                    "This is a " + AssetKind.of(content).noun() + ", not a "
                            + missing.kind().noun());
        }
        return new Relinking(missing.file(), found, content, null);
    }

    /** Tilesets in files of their own are left to their documents. It may look at every chunk. */
    public void mend(Transaction edit, Progress progress) {
        for (TilesetSlot slot : edit.preview().tilesets()) {
            if (content instanceof Tileset tileset && slot.link() != null && isBroken(slot.link())) {
                MapTilesets.replace(edit, slot.slot(), tileset, found, progress);
            }
        }
        edit.change(this::mended);
    }

    public Tileset mended(Tileset tileset) {
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        Tileset cut = sheet != null && image != null && isBroken(sheet.image())
                ? SheetChange.swapping(tileset, image)
                : tileset;
        Map<Integer, TileInfo> tiles = new LinkedHashMap<>(cut.tileInfos());
        tiles.replaceAll((id, tile) -> mended(tile));
        List<Layer> shapes = cut.tileInfos().values().stream()
                .<Layer>flatMap(tile -> Stream.ofNullable(tile.collision()))
                .toList();
        return Tileset.of(
                        cut.name(),
                        cut.tileWidth(),
                        cut.tileHeight(),
                        cut.info().withCustom(mended(cut.info().custom())),
                        tiles,
                        cut.wangSets().stream().map(this::mended).toList())
                .withTemplates(templatesFor(shapes, cut.templates()));
    }

    private PropertySet mended(PropertySet properties) {
        return mended(new CustomData("", properties)).properties();
    }

    private TileMap mended(TileMap map) {
        return new TileMap(
                        map.grid(),
                        map.info().withCustom(mended(map.info().custom())),
                        map.tilesets(),
                        templatesFor(map.allLayers(), map.templates()),
                        map.layers())
                .withEmbeddedTilesets(this::mended)
                .withEachLayer(this::mended);
    }

    private Map<Path, Template> templatesFor(List<Layer> layers, Map<Path, Template> known) {
        Map<Path, Template> templates = new HashMap<>(known);
        if (content instanceof Template template
                && layers.stream()
                        .anyMatch(layer -> layer instanceof ObjectLayer objects
                                && objects.objects().stream()
                                        .anyMatch(object -> object.instance() != null
                                                && isBroken(object.instance().template())))) {
            templates.remove(missing);
            templates.put(found, template);
        }
        return templates;
    }

    private Layer mended(Layer layer) {
        Layer own = layer.withInfo(layer.info().withCustom(mended(layer.info().custom())));
        if (own instanceof ImageLayer picture) {
            return new ImageLayer(own.info(), mended(picture.image(), true), picture.repeatsX(), picture.repeatsY());
        }
        return own instanceof ObjectLayer objects
                ? objects.withObjects(
                        objects.objects().stream().map(this::mended).toList())
                : own;
    }

    private MapObject mended(MapObject object) {
        MapObject.Instance tie = object.instance();
        MapObject next = object.withCustom(mended(object.custom()))
                .withInstance(
                        tie != null && content instanceof Template && isBroken(tie.template())
                                ? new MapObject.Instance(Link.to(found), tie.overrides())
                                : tie);
        // The history and the index of objects rely on sharing what has not changed.
        return next.equals(object) ? object : next;
    }

    private TileInfo mended(TileInfo tile) {
        return new TileInfo(
                tile.probability(),
                mended(tile.image(), true),
                mended(tile.part(), false),
                tile.collision() == null ? null : (ObjectLayer) mended(tile.collision()),
                tile.animation(),
                mended(tile.custom()));
    }

    private WangSet mended(WangSet set) {
        List<WangSet.Colour> colours = set.colours().stream()
                .map(each -> new WangSet.Colour(
                        each.name(), each.argb(), each.iconTile(), each.probability(), mended(each.custom())))
                .toList();
        return new WangSet(set.name(), set.kind(), set.iconTile(), colours, set.tiles(), mended(set.custom()));
    }

    private @Nullable ImageRegion mended(@Nullable ImageRegion region, boolean whole) {
        if (region == null || image == null || !isBroken(region)) {
            return region;
        }
        ImageRegion size = whole ? image : region;
        return new ImageRegion(
                new ImageSource.Linked(Link.to(found), region.image().transparentRgb()),
                size.x(),
                size.y(),
                size.width(),
                size.height());
    }

    private CustomData mended(CustomData custom) {
        return NestedValues.changed(
                custom,
                value -> value instanceof PropertyValue.FileLink file && isBroken(file.link())
                        ? new PropertyValue.FileLink(Link.to(found))
                        : value);
    }

    private boolean isBroken(ImageRegion region) {
        return region.image() instanceof ImageSource.Linked linked && isBroken(linked.link());
    }

    private boolean isBroken(Link link) {
        return !link.text().isEmpty() && Links.pathOf(link).equals(Optional.of(missing));
    }
}
