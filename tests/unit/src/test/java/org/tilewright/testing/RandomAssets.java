package org.tilewright.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.BlendMode;
import org.tilewright.model.Cell;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.CustomData;
import org.tilewright.model.ExportTarget;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.model.MapInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.MapObject.Trait;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.Shape;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.WangSet;

/** Makes maps that use every part of the model, from a seed. Their images, tileset file and template are in one folder. */
public final class RandomAssets {
    private static final List<String> TEXTS = List.of(
            "a",
            "Door 2",
            " spaced ",
            "line\nbreak\n",
            "\n",
            "cr\r\nlf",
            "tab\t",
            "<&>\"'",
            "]]>",
            "/\\",
            "été 世界 🗺",
            "=1+1",
            "007",
            "true");
    private static final double[] NUMBERS = {0, 1, -3, 0.1, 1.0 / 3, 1_234_567.25, -1e-7, 1e21, 16.000000000000004};

    private final Random random;
    private final Path folder;
    private int nextId = 1;

    public RandomAssets(long seed, Path folder) {
        random = new Random(seed * 7919);
        this.folder = folder;
    }

    /** Writes the files that the maps name. */
    public static void writeFiles(Path folder) throws IOException {
        Tmx.writeSheet(folder.resolve("tiles.png"), 8, 8, Tmx.COLOURS);
        Files.writeString(folder.resolve("t.tx"), "<template><object name='base' width='3' height='4'/></template>");
    }

    public TileMap map(CellEncoding encoding) {
        Orientation orientation = oneOf(Orientation.values());
        boolean staggered = orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
        Grid.Stagger stagger = new Grid.Stagger(
                staggered && flag(), staggered && flag(), orientation == Orientation.HEXAGONAL ? random.nextInt(9) : 0);
        Grid grid = new Grid(
                orientation,
                oneOf(RenderOrder.values()),
                random.nextInt(1, 40),
                random.nextInt(1, 20),
                flag(),
                8,
                6,
                stagger,
                random.nextInt(-1, 2),
                random.nextInt(2));
        List<Layer> layers = new ArrayList<>(many(4, () -> layer(grid, 2)));
        layers.add(tileLayer(grid));
        MapInfo.Storage storage = new MapInfo.Storage(
                encoding,
                oneOf(-1, 1),
                oneOf(16, 5),
                oneOf(16, 32),
                flag() ? null : new ExportTarget(link("out.lua"), "lua"),
                MapInfo.RepeatedIds.NONE);
        MapInfo info = new MapInfo(colour(0), number(), number(), 10_000, 20_000, storage, custom());
        List<TilesetSlot> tilesets =
                List.of(new TilesetSlot(1, tileset(true), null, 1), new TilesetSlot(2, tileset(false), null, 100));
        return new TileMap(grid, info, tilesets, Map.of(), layers);
    }

    /** One to four changes of any kind. */
    public TileMap edited(TileMap map) {
        TileMap edited = map;
        for (int count = random.nextInt(1, 5); count > 0; count--) {
            edited = editedOnce(edited);
        }
        return edited;
    }

    /** Changes cells, and nothing else. */
    public TileMap repainted(TileMap map) {
        return map.withEachLayer(layer -> layer instanceof TileLayer ? withOtherContent(layer, map.grid()) : layer);
    }

    public Tileset tileset(boolean sheet) {
        Map<Integer, TileInfo> tiles = new LinkedHashMap<>();
        for (int id : sheet ? many(2, () -> random.nextInt(4)) : List.of(3, 0, 1, 2, 9)) {
            ImageRegion image = sheet ? null : image();
            tiles.put(
                    id,
                    new TileInfo(
                            oneOf(1.0, 0.25),
                            image,
                            image == null || flag() ? null : new ImageRegion(image.image(), 8, 0, 8, 7),
                            flag() ? null : new ObjectLayer(layerInfo(), many(2, () -> object(false)), 0, true),
                            many(2, () -> new AnimationFrame(random.nextInt(4), random.nextInt(500))),
                            custom()));
        }
        TilesetInfo info = new TilesetInfo(
                sheet ? new TilesetInfo.Sheet(image(), 0, 0) : null,
                new TilesetInfo.Drawing(oneOf(0, -2), oneOf(0, 3), flag(), flag(), oneOf(TilesetInfo.Anchor.values())),
                sheet ? 0 : random.nextInt(3),
                colour(0),
                flag() ? null : new TilesetInfo.EditingGrid(flag(), 16, 8),
                someOf(TilesetInfo.Transformation.values()),
                null,
                custom());
        return Tileset.of(text(), 8, 8, info, tiles, many(2, this::wangSet));
    }

    public MapObject object(boolean inMap) {
        MapObject.Pose pose =
                new MapObject.Pose(number(), number(), random.nextInt(3) * 1.5, random.nextInt(3), number());
        long tile = inMap && flag() ? cell() : Cell.EMPTY;
        if (!inMap || random.nextInt(4) > 0) {
            return new MapObject(
                    nextId++, oneOf("", text()), pose, shape(), tile, oneOf(1.0, 0.5), flag(), custom(), null);
        }
        Set<Trait> own = someOf(Trait.values());
        return new MapObject(
                nextId++,
                own.contains(Trait.NAME) ? text() : "",
                new MapObject.Pose(
                        pose.x(),
                        pose.y(),
                        own.contains(Trait.SIZE) ? 2 : 0,
                        own.contains(Trait.SIZE) ? 5 : 0,
                        own.contains(Trait.ROTATION) ? pose.rotation() : 0),
                own.contains(Trait.SHAPE) ? Shape.Plain.ELLIPSE : Shape.Plain.RECTANGLE,
                own.contains(Trait.TILE) ? Maps.tile(1) : Cell.EMPTY,
                1,
                !own.contains(Trait.VISIBLE) || flag(),
                custom(),
                new MapObject.Instance(link("t.tx"), own));
    }

    private TileMap editedOnce(TileMap map) {
        Layer layer = oneOf(map.allLayers().toArray(Layer[]::new));
        return switch (random.nextInt(8)) {
            case 0 -> map.withLayers(inserted(map.layers(), layer(map.grid(), 1)));
            case 1 -> map.with(layer.withInfo(layerInfo().withId(layer.id())));
            case 2 -> moved(map, layer);
            case 3 ->
                map.withTilesets(List.of(
                        new TilesetSlot(1, tileset(true), null, 1),
                        map.tilesets().get(1)));
            case 4 ->
                new TileMap(map.grid(), map.info().withCustom(custom()), map.tilesets(), map.templates(), map.layers());
            default -> map.withEachLayer(each -> flag() ? each : withOtherContent(each, map.grid()));
        };
    }

    /** To the top level, or into a new group there. */
    private TileMap moved(TileMap map, Layer layer) {
        UnaryOperator<List<Layer>> without =
                stack -> stack.stream().filter(each -> each.id() != layer.id()).toList();
        TileMap rest = map.withEachLayer(each ->
                each instanceof GroupLayer group ? new GroupLayer(group.info(), without.apply(group.layers())) : each);
        return map.withLayers(
                inserted(without.apply(rest.layers()), flag() ? layer : new GroupLayer(layerInfo(), List.of(layer))));
    }

    private Layer withOtherContent(Layer layer, Grid grid) {
        if (layer instanceof TileLayer tiles) {
            return tiles.withCells(painted(
                    flag() ? tiles.cells() : CellGrid.empty(tiles.cells().chunkSize()), grid));
        }
        if (layer instanceof ObjectLayer objects) {
            List<MapObject> others = new ArrayList<>(objects.objects());
            Collections.shuffle(others, random);
            others.removeIf(object -> random.nextInt(4) == 0);
            others.replaceAll(object -> flag() ? object : object(true).withId(object.id()));
            return objects.withObjects(flag() ? others : inserted(others, object(true)));
        }
        return layer instanceof ImageLayer
                ? new ImageLayer(layer.info(), flag() ? null : image(), flag(), flag())
                : layer;
    }

    private Layer layer(Grid grid, int depth) {
        return switch (random.nextInt(depth > 0 ? 5 : 4)) {
            case 0 -> tileLayer(grid);
            case 1 -> new ImageLayer(layerInfo(), flag() ? null : image(), flag(), flag());
            case 2, 3 -> new ObjectLayer(layerInfo(), many(4, () -> object(true)), colour(0), flag());
            default -> new GroupLayer(layerInfo(), many(3, () -> layer(grid, depth - 1)));
        };
    }

    private TileLayer tileLayer(Grid grid) {
        return new TileLayer(layerInfo(), grid.area(), painted(CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE), grid));
    }

    private CellGrid painted(CellGrid cells, Grid grid) {
        TileRect area = grid.infinite() ? new TileRect(-40, -40, 80, 80) : grid.area();
        CellGridBuilder painted = cells.toBuilder();
        for (int count = random.nextInt(12); count > 0; count--) {
            TileRect one = new TileRect(
                    area.x() + random.nextInt(area.width()), area.y() + random.nextInt(area.height()), 1, 1);
            painted.write(one, new long[] {cell()});
        }
        return painted.build();
    }

    private long cell() {
        return Cell.of(random.nextInt(1, 3), random.nextInt(4)) | (long) random.nextInt(16) << 28;
    }

    private LayerInfo layerInfo() {
        return new LayerInfo(
                nextId++,
                oneOf("", text()),
                flag(),
                flag(),
                oneOf(1.0, 0.0, 0.123456789),
                colour(LayerInfo.NO_TINT),
                number(),
                number(),
                number(),
                number(),
                oneOf(BlendMode.NORMAL, oneOf(BlendMode.values())),
                custom());
    }

    private Shape shape() {
        return switch (random.nextInt(4)) {
            case 0 -> new Shape.Outline(many(4, () -> new Shape.Vertex(number(), number())), flag());
            case 1 ->
                new Shape.Text(
                        oneOf("", text()),
                        oneOf("sans-serif", text()),
                        oneOf(16, 9),
                        colour(0xFF00_0000),
                        someOf(Shape.TextStyle.values()),
                        oneOf(Shape.Across.values()),
                        oneOf(Shape.Down.values()));
            default -> oneOf(Shape.Plain.values());
        };
    }

    private WangSet wangSet() {
        List<WangSet.Colour> colours = many(
                3, () -> new WangSet.Colour(text(), colour(0xFF00_0000), random.nextInt(-1, 4), number(), custom()));
        Map<Integer, List<Integer>> tiles = new TreeMap<>();
        many(
                3,
                () -> tiles.put(
                                random.nextInt(4),
                                random.ints(WangSet.POSITIONS, 0, colours.size() + 1)
                                        .boxed()
                                        .toList())
                        == null);
        return new WangSet(text(), oneOf(WangSet.Kind.values()), random.nextInt(-1, 4), colours, tiles, custom());
    }

    private CustomData custom() {
        PropertySet properties = PropertySet.NONE;
        for (PropertyValue value : flag() ? List.<PropertyValue>of() : many(3, () -> value(2))) {
            properties = properties.with(text(), value);
        }
        return new CustomData(oneOf("", "", text()), properties);
    }

    private PropertyValue value(int depth) {
        return switch (random.nextInt(depth > 0 ? 9 : 7)) {
            case 0 ->
                new PropertyValue.Scalar(
                        PropertyValue.Kind.INT, oneOf("0", "-7", "9007199254740993"), oneOf("", "Flags"));
            case 1 -> new PropertyValue.Scalar(PropertyValue.Kind.FLOAT, oneOf("2", "0.12345678901234567890", "1e+06"));
            case 2 -> new PropertyValue.Scalar(PropertyValue.Kind.BOOL, String.valueOf(flag()));
            case 3 -> new PropertyValue.Scalar(PropertyValue.Kind.COLOR, oneOf("", "#80ff0000"));
            case 4 -> new PropertyValue.Scalar(PropertyValue.Kind.OBJECT, oneOf("0", "3"));
            case 5 -> new PropertyValue.FileLink(link(oneOf("", "a b/é.txt", "../up.txt", "https://example.org/x")));
            case 6 -> new PropertyValue.Scalar(PropertyValue.Kind.STRING, oneOf("", text()), oneOf("", "Mood"));
            case 7 -> new PropertyValue.Items(many(3, () -> value(depth - 1)));
            default -> members();
        };
    }

    /** Of the kinds that JSON can tell apart without a project. */
    private PropertyValue members() {
        PropertySet members = PropertySet.NONE;
        for (PropertyValue member : many(
                3,
                () -> oneOf(
                        new PropertyValue.Scalar(PropertyValue.Kind.INT, "4"),
                        new PropertyValue.Scalar(PropertyValue.Kind.FLOAT, "4.5"),
                        new PropertyValue.Scalar(PropertyValue.Kind.BOOL, "true"),
                        new PropertyValue.Scalar(PropertyValue.Kind.STRING, text()),
                        new PropertyValue.Items(List.of(value(0))),
                        new PropertyValue.Members(PropertySet.NONE, "")))) {
            members = members.with(text(), member);
        }
        return new PropertyValue.Members(members, "Stats");
    }

    private ImageRegion image() {
        return new ImageRegion(
                new ImageSource.Linked(link("tiles.png"), oneOf(ImageSource.NO_COLOUR, 0, 0xFF_00FF)), 0, 0, 32, 8);
    }

    private Link link(String text) {
        return new Link(text, folder);
    }

    private <T> List<T> inserted(List<T> list, T item) {
        List<T> longer = new ArrayList<>(list);
        longer.add(random.nextInt(list.size() + 1), item);
        return longer;
    }

    private <T> List<T> many(int most, Supplier<T> maker) {
        return Stream.generate(maker).limit(random.nextInt(most + 1)).toList();
    }

    private <T> Set<T> someOf(T[] all) {
        return Arrays.stream(all).filter(each -> flag()).collect(Collectors.toSet());
    }

    @SafeVarargs
    private <T> T oneOf(T... all) {
        return all[random.nextInt(all.length)];
    }

    private int colour(int none) {
        return oneOf(none, 0xFF12_3456, 0x0180_FF00);
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }

    private double number() {
        return flag() ? 0 : NUMBERS[random.nextInt(NUMBERS.length)];
    }

    private boolean flag() {
        return random.nextBoolean();
    }
}
