package org.tilewright.formats.tiled.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.DataLayout;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.Cell;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;

/** Reads a map and its layers. */
final class MapReader {
    private static final String[] LAYERS = {"layer", "objectgroup", "imagelayer", "group"};
    private static final int MIN_CHUNK_SIDE = 4;

    private final Element root;
    private final Reading reading;
    private final Looks looks;
    private final Grid grid;
    private final List<TilesetSlot> tilesets = new ArrayList<>();
    private final Ids layerIds = new Ids();
    private final ObjectReader objects;
    private final GidTable gids;
    private final Templates templates;
    private Map<Element, DataLayout> layouts = Map.of();
    private CellEncoding lastEncoding = CellEncoding.CSV;

    MapReader(Element root, Reading reading) throws ProblemException {
        this.root = root;
        this.reading = reading;
        looks = reading.looks();
        templates = new Templates(reading.context());
        grid = gridOf(root, looks);
        for (Element reference : root.children("tileset")) {
            if (tilesets.size() == Cell.MAX_SLOT) {
                throw reference.error("The map has more than " + Cell.MAX_SLOT + " tilesets");
            }
            tilesets.add(new TilesetReader(reading).readSlot(reference, tilesets.size() + 1));
        }
        gids = GidTable.asRead(tilesets);
        objects = new ObjectReader(reading, gids);
    }

    TileMap read(CellInput cells) throws IOException {
        layouts = new CellsReader(cells, grid, gids, reading.context())
                .read(tileLayersIn(root).toList());
        List<Layer> layers = layersIn(root);
        reading.habits().noteMapEncoding(lastEncoding);
        MapInfo info = new MapInfo(
                looks.colour(root.get("backgroundcolor"), 0),
                looks.number(root.get("parallaxoriginx"), 0),
                looks.number(root.get("parallaxoriginy"), 0),
                Math.max(1, looks.integer(root.get("nextlayerid"), 1)),
                Math.max(1, looks.integer(root.get("nextobjectid"), 1)),
                readStorage(),
                reading.customOf(root));
        return new TileMap(grid, info, tilesets, templates.loaded(), layers);
    }

    private static Grid gridOf(Element map, Looks looks) throws ProblemException {
        return new Grid(
                map.get("orientation").choice(Orientation.ORTHOGONAL),
                looks.choice(map.get("renderorder"), RenderOrder.RIGHT_DOWN),
                map.get("width").required(0, Limits.CELLS),
                map.get("height").required(0, Limits.CELLS),
                map.get("infinite").flag(false),
                map.get("tilewidth").required(1, Limits.PIXELS),
                map.get("tileheight").required(1, Limits.PIXELS),
                new Grid.Stagger(
                        looks.is(map.get("staggeraxis"), "x", "y"),
                        looks.is(map.get("staggerindex"), "even", "odd"),
                        map.get("hexsidelength").integer(0, -Limits.PIXELS, Limits.PIXELS)),
                map.get("skewx").integer(0, -Limits.PIXELS, Limits.PIXELS),
                map.get("skewy").integer(0, -Limits.PIXELS, Limits.PIXELS));
    }

    private MapInfo.Storage readStorage() throws ProblemException {
        MapInfo.Storage usual = MapInfo.Storage.USUAL;
        Element chunk = root.childOrEmpty("editorsettings").childOrEmpty("chunksize");
        return new MapInfo.Storage(
                lastEncoding,
                looks.integer(root.get("compressionlevel"), usual.compressionLevel()),
                Math.max(MIN_CHUNK_SIDE, chunk.get("width").integer(usual.chunkWidth(), 0, Limits.OUTPUT_CHUNK)),
                Math.max(MIN_CHUNK_SIDE, chunk.get("height").integer(usual.chunkHeight(), 0, Limits.OUTPUT_CHUNK)),
                Reading.exportOf(root),
                new MapInfo.RepeatedIds(layerIds.repeated(), objects.ids().repeated()));
    }

    private static Stream<Element> tileLayersIn(Element parent) {
        return parent.children("layer", "group").stream()
                .flatMap(layer -> layer.name().equals("group") ? tileLayersIn(layer) : Stream.of(layer));
    }

    private List<Layer> layersIn(Element parent) throws ProblemException {
        List<Layer> layers = new ArrayList<>();
        for (Element layer : parent.children(LAYERS)) {
            LayerInfo info = LayerInfoReader.read(layer, layerIds.of(layer), reading);
            layers.add(
                    switch (layer.name()) {
                        case "layer" -> tileLayer(layer, info);
                        case "objectgroup" -> objectLayer(layer, info);
                        case "imagelayer" -> imageLayer(layer, info);
                        default -> new GroupLayer(info, layersIn(layer));
                    });
        }
        return layers;
    }

    private TileLayer tileLayer(Element layer, LayerInfo info) {
        DataLayout layout = Objects.requireNonNull(layouts.get(layer));
        reading.habits().noteLayout(info.id(), layout);
        layer.children("data").forEach(data -> reading.habits().noteData(info.id(), data));
        lastEncoding = layout.encoding();
        return new TileLayer(info, grid.infinite() ? TileRect.EVERYWHERE : layout.frame(), layout.cells());
    }

    private ObjectLayer objectLayer(Element layer, LayerInfo info) throws ProblemException {
        templates.loadFor(layer);
        return objects.readLayer(layer, info);
    }

    private ImageLayer imageLayer(Element layer, LayerInfo info) throws ProblemException {
        LayerInfo placed = info;
        double x = layer.get("x").number(0);
        double y = layer.get("y").number(0);
        if (!layer.get("offsetx").isSet() && (x != 0 || y != 0)) {
            placed = info.withOffset(x, y);
            reading.habits().notePlacedByXy(placed);
        }
        return new ImageLayer(
                placed,
                ImageReader.imageOf(layer, looks),
                looks.flag(layer.get("repeatx"), false),
                looks.flag(layer.get("repeaty"), false));
    }
}
