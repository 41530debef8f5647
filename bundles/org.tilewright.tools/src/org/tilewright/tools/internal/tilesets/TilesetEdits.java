package org.tilewright.tools.internal.tilesets;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.WangSet;
import org.tilewright.tools.internal.maps.MapLimits;

/** Changed copies of a tileset. */
public final class TilesetEdits {
    private TilesetEdits() {}

    /** A collection of these whole images. */
    public static Tileset collection(String name, List<ImageRegion> images) {
        return withImagesAdded(Tileset.of(name, 0, 0, TilesetInfo.USUAL, Map.of(), List.of()), images);
    }

    public static Tileset withName(Tileset tileset, String name) {
        return new Tileset(
                name,
                tileset.tileWidth(),
                tileset.tileHeight(),
                tileset.info(),
                tileset.tileInfos(),
                tileset.wangSets(),
                tileset.templates(),
                tileset.tiles());
    }

    public static Tileset withClass(Tileset tileset, String className) {
        TilesetInfo info = tileset.info();
        return withInfo(
                tileset, info.withCustom(new CustomData(className, info.custom().properties())));
    }

    public static Tileset withOffset(Tileset tileset, int x, int y) {
        TilesetInfo.Drawing old = tileset.info().drawing();
        return withDrawing(
                tileset, new TilesetInfo.Drawing(x, y, old.sizedToCell(), old.keepsShape(), old.objectAnchor()));
    }

    public static Tileset withDrawing(Tileset tileset, TilesetInfo.Drawing drawing) {
        TilesetInfo info = tileset.info();
        return withInfo(
                tileset,
                new TilesetInfo(
                        info.sheet(),
                        drawing,
                        info.columns(),
                        info.background(),
                        info.grid(),
                        info.transformations(),
                        info.export(),
                        info.custom()));
    }

    /**
     * A sheet cut in the same way from another whole image. Tile ids stay.
     *
     * @param numberedColumns as {@link TilesetInfo#columns}
     */
    static Tileset withImage(Tileset tileset, ImageRegion image, int numberedColumns) {
        return withSheet(tileset, image, Cutting.of(tileset), numberedColumns);
    }

    /** A sheet cut anew from its image. All that is said about a tile stays with its id. */
    public static Tileset withCutting(Tileset tileset, Cutting cutting, int transparentRgb) {
        ImageRegion whole = Objects.requireNonNull(tileset.info().sheet()).image();
        return withSheet(
                tileset,
                new ImageRegion(withTransparent(whole.image(), transparentRgb), 0, 0, whole.width(), whole.height()),
                cutting,
                cutting.equals(Cutting.of(tileset)) ? tileset.info().columns() : 0);
    }

    static ImageSource withTransparent(ImageSource image, int rgb) {
        return image instanceof ImageSource.Embedded embedded
                ? new ImageSource.Embedded(embedded.file(), embedded.base64(), rgb)
                : new ImageSource.Linked(((ImageSource.Linked) image).link(), rgb);
    }

    private static Tileset withSheet(Tileset tileset, ImageRegion image, Cutting cutting, int numberedColumns) {
        TilesetInfo old = tileset.info();
        TilesetInfo info = new TilesetInfo(
                new TilesetInfo.Sheet(image, cutting.margin(), cutting.spacing()),
                old.drawing(),
                numberedColumns,
                old.background(),
                old.grid(),
                old.transformations(),
                old.export(),
                old.custom());
        return Tileset.of(
                        tileset.name(),
                        cutting.tileWidth(),
                        cutting.tileHeight(),
                        info,
                        tileset.tileInfos(),
                        tileset.wangSets())
                .withTemplates(tileset.templates());
    }

    public static Tileset withTileClass(Tileset tileset, Set<Integer> ids, String className) {
        return withTiles(
                tileset,
                ids,
                tile -> tile.withCustom(new CustomData(className, tile.custom().properties())));
    }

    public static Tileset withProbability(Tileset tileset, Set<Integer> ids, double probability) {
        if (!Double.isFinite(probability) || probability < 0) {
            throw new IllegalArgumentException("A probability is a number from 0 up, such as 0.25");
        }
        return withTiles(
                tileset,
                ids,
                tile -> new TileInfo(
                        probability, tile.image(), tile.part(), tile.collision(), tile.animation(), tile.custom()));
    }

    public static Tileset withAnimation(Tileset tileset, int id, List<AnimationFrame> frames) {
        return withTiles(tileset, Set.of(id), tile -> animated(tile, frames));
    }

    /** Each whole image that the collection lacks becomes a tile, after the others. */
    public static Tileset withImagesAdded(Tileset collection, List<ImageRegion> images) {
        return withImagesAdded(collection, images, 0);
    }

    /** No id below {@code leastId} is given. */
    static Tileset withImagesAdded(Tileset collection, List<ImageRegion> images, int leastId) {
        Map<Integer, TileInfo> tiles = new LinkedHashMap<>(collection.tileInfos());
        Set<Path> present =
                collection.images().stream().map(ImageSource::file).collect(Collectors.toCollection(HashSet::new));
        int id = Math.max(
                leastId - 1,
                tiles.keySet().stream().mapToInt(Integer::intValue).max().orElse(-1));
        int width = collection.tileWidth();
        int height = collection.tileHeight();
        for (ImageRegion image : images) {
            if (present.add(image.image().file())) {
                tiles.put(++id, new TileInfo(1, image, null, null, List.of(), CustomData.NONE));
                width = Math.max(width, Math.min(image.width(), MapLimits.TILE_SIDE));
                height = Math.max(height, Math.min(image.height(), MapLimits.TILE_SIDE));
            }
        }
        return Tileset.of(collection.name(), width, height, collection.info(), tiles, collection.wangSets())
                .withTemplates(collection.templates());
    }

    /** The other tiles keep their ids. */
    public static Tileset withoutTiles(Tileset collection, Set<Integer> ids) {
        return renumbered(collection, id -> ids.contains(id) ? -1 : id);
    }

    /** Moves all that is said about each tile, and each mention of it, to another id. An id of -1 drops it. */
    static Tileset renumbered(Tileset tileset, IntUnaryOperator newId) {
        Map<Integer, TileInfo> tiles = rekeyed(tileset.tileInfos(), newId);
        tiles.replaceAll((id, tile) -> animated(
                tile,
                tile.animation().stream()
                        .map(frame -> new AnimationFrame(newId.applyAsInt(frame.tileId()), frame.durationMillis()))
                        .filter(frame -> frame.tileId() >= 0)
                        .toList()));
        if (tileset.info().sheet() != null) {
            tiles.values().removeIf(TileInfo.NONE::equals);
        }
        return rebuilt(
                tileset,
                tileset.info(),
                tiles,
                tileset.wangSets().stream().map(set -> renumbered(set, newId)).toList());
    }

    private static WangSet renumbered(WangSet set, IntUnaryOperator newId) {
        IntUnaryOperator icon = id -> id < 0 ? id : newId.applyAsInt(id);
        List<WangSet.Colour> colours = set.colours().stream()
                .map(each -> new WangSet.Colour(
                        each.name(), each.argb(), icon.applyAsInt(each.iconTile()), each.probability(), each.custom()))
                .toList();
        return new WangSet(
                set.name(),
                set.kind(),
                icon.applyAsInt(set.iconTile()),
                colours,
                rekeyed(set.tiles(), newId),
                set.custom());
    }

    private static <T> Map<Integer, T> rekeyed(Map<Integer, T> byId, IntUnaryOperator newId) {
        Map<Integer, T> moved = new LinkedHashMap<>();
        byId.forEach((id, value) -> moved.put(newId.applyAsInt(id), value));
        moved.remove(-1);
        return moved;
    }

    /** Tiles that are described already keep their order, and a new one goes before the first with a higher id. */
    public static Tileset withTiles(Tileset tileset, Set<Integer> ids, UnaryOperator<TileInfo> change) {
        Deque<Integer> added = ids.stream()
                .filter(id -> !tileset.tileInfos().containsKey(id))
                .sorted()
                .collect(Collectors.toCollection(ArrayDeque::new));
        Map<Integer, TileInfo> tiles = new LinkedHashMap<>();
        tileset.tileInfos().forEach((id, tile) -> {
            while (!added.isEmpty() && added.element() < id) {
                tiles.put(added.remove(), TileInfo.NONE);
            }
            tiles.put(id, tile);
        });
        added.forEach(id -> tiles.put(id, TileInfo.NONE));
        for (int id : ids) {
            TileInfo changed = change.apply(tileset.infoOf(id));
            if (changed.equals(TileInfo.NONE)
                    && !changed.equals(tileset.tileInfos().get(id))) {
                tiles.remove(id);
            } else {
                tiles.put(id, changed);
            }
        }
        return rebuilt(tileset, tileset.info(), tiles, tileset.wangSets());
    }

    private static TileInfo animated(TileInfo tile, List<AnimationFrame> frames) {
        return new TileInfo(tile.probability(), tile.image(), tile.part(), tile.collision(), frames, tile.custom());
    }

    public static Tileset withInfo(Tileset tileset, TilesetInfo info) {
        return rebuilt(tileset, info, tileset.tileInfos(), tileset.wangSets());
    }

    private static Tileset rebuilt(
            Tileset tileset, TilesetInfo info, Map<Integer, TileInfo> tiles, List<WangSet> wangSets) {
        return Tileset.of(tileset.name(), tileset.tileWidth(), tileset.tileHeight(), info, tiles, wangSets)
                .withTemplates(tileset.templates());
    }
}
