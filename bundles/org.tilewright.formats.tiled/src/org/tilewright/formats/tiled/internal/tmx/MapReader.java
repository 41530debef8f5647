package org.tilewright.formats.tiled.internal.tmx;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tilewright.formats.MapSource;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.tiled.internal.data.DataEncoding;
import org.tilewright.formats.tiled.internal.data.GidTable;
import org.tilewright.formats.tiled.internal.text.PrivateCopy;
import org.tilewright.formats.tiled.internal.xml.Attributes;
import org.tilewright.formats.tiled.internal.xml.XmlInput;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** Reads a TMX map, and notes where each layer's text is. What the model has no place for is passed over. */
public final class MapReader {
    private static final int DEFAULT_OUTPUT_CHUNK = 16;
    private static final int MIN_OUTPUT_CHUNK = 4;

    private final XmlInput in;
    private final ReadContext context;
    private final Attributes root;
    private final Grid grid;
    private final List<TilesetSlot> tilesets = new ArrayList<>();
    private final List<Integer> firstGids = new ArrayList<>();
    private final Map<Integer, LayerText> layerTexts = new HashMap<>();
    private final Set<Integer> layerIds = new HashSet<>();
    /** Layers without an id of their own get a negative one, which no later layer in the file can have. */
    private int nextSpareId = -1;

    private int highestGidRead;
    private TileRect outputChunk = new TileRect(0, 0, DEFAULT_OUTPUT_CHUNK, DEFAULT_OUTPUT_CHUNK);

    private MapReader(XmlInput in, ReadContext context) throws ProblemException {
        this.in = in;
        this.context = context;
        root = in.attributes();
        grid = new Grid(
                root.choice("orientation", Orientation.ORTHOGONAL),
                Attributes.orWarn(usual -> root.choice("renderorder", usual), RenderOrder.RIGHT_DOWN, context::warn),
                root.required("width", 0, Limits.CELLS),
                root.required("height", 0, Limits.CELLS),
                root.flag("infinite", false),
                root.required("tilewidth", 1, Limits.PIXELS),
                root.required("tileheight", 1, Limits.PIXELS));
    }

    public static MapSource read(Path file, ReadContext context) throws IOException {
        PrivateCopy copy = PrivateCopy.of(file);
        TmxSource source = null;
        try {
            source = new MapReader(new XmlInput(file, copy.open(context.progress()), "map"), context).read(copy);
            return source;
        } finally {
            if (source == null) {
                copy.close();
            }
        }
    }

    private TmxSource read(PrivateCopy copy) throws IOException {
        List<Layer> layers = new ArrayList<>();
        while (in.nextChild()) {
            switch (in.name()) {
                case "tileset" -> readTileset();
                case "editorsettings" -> readEditorSettings();
                default -> readLayer().ifPresent(layers::add);
            }
        }
        Charset charset = in.charset();
        in.finish();
        TileMap map = new TileMap(
                grid,
                Attributes.orWarn(none -> root.colour("backgroundcolor", none), 0, context::warn),
                tilesets,
                layers);
        return new TmxSource(in.file(), copy, charset, map, new GidTable(firstGids), layerTexts, outputChunk);
    }

    private void readEditorSettings() throws ProblemException {
        while (in.nextChild()) {
            Attributes setting = in.attributes();
            if (setting.element().equals("chunksize")) {
                int width = setting.integer("width", DEFAULT_OUTPUT_CHUNK, 0, Limits.CELLS);
                int height = setting.integer("height", DEFAULT_OUTPUT_CHUNK, 0, Limits.CELLS);
                outputChunk = new TileRect(0, 0, Math.max(width, MIN_OUTPUT_CHUNK), Math.max(height, MIN_OUTPUT_CHUNK));
            }
            in.skip();
        }
    }

    private void readTileset() throws ProblemException {
        Attributes reference = in.attributes();
        if (firstGids.size() == Cell.MAX_SLOT) {
            throw reference.error("The map has more than " + Cell.MAX_SLOT + " tilesets");
        }
        int firstGid = reference.required("firstgid", 1, Cell.MAX_TILE_ID);
        if (firstGid <= highestGidRead) {
            throw reference.error("This tileset comes after a layer that uses its tiles; move it before the layers");
        }
        firstGids.add(firstGid);
        Tileset tileset = reference.has("source")
                ? readExternalTileset(reference)
                : new TilesetReader(in, context::warn).read(null);
        tilesets.add(new TilesetSlot(firstGids.size(), tileset));
    }

    private Tileset readExternalTileset(Attributes reference) throws ProblemException {
        in.skip();
        Path file = References.resolve(reference, "source");
        if (Files.exists(file)) {
            return context.tileset(file);
        }
        context.warn(reference.warning("Cannot find tileset \"" + reference.text("source", "") + "\""));
        return Tileset.missing(file);
    }

    /** Reads and leaves the current element, which may not be a layer at all. */
    private Optional<Layer> readLayer() throws IOException {
        Attributes element = in.attributes();
        if (element.element().equals("layer")) {
            return Optional.of(readTileLayer(element));
        }
        Layer layer = switch (element.element()) {
            case "group" -> new GroupLayer(infoOf(element), readMembers());
            case "objectgroup" -> new ObjectLayer(infoOf(element));
            case "imagelayer" -> new ImageLayer(infoOf(element));
            default -> null;
        };
        if (!(layer instanceof GroupLayer)) {
            in.skip();
        }
        if (layer != null) {
            layerTexts.put(layer.id(), new LayerText(in.lastClosed(), null));
        }
        return Optional.ofNullable(layer);
    }

    private List<Layer> readMembers() throws IOException {
        List<Layer> members = new ArrayList<>();
        while (in.nextChild()) {
            readLayer().ifPresent(members::add);
        }
        return members;
    }

    private TileLayer readTileLayer(Attributes layer) throws IOException {
        LayerInfo info = infoOf(layer);
        TileRect area = new TileRect(
                layer.integer("x", 0, -Limits.CELLS, Limits.CELLS),
                layer.integer("y", 0, -Limits.CELLS, Limits.CELLS),
                layer.integer("width", grid.width(), 0, Limits.CELLS),
                layer.integer("height", grid.height(), 0, Limits.CELLS));
        CellGrid cells = CellGrid.empty(context.chunkSize());
        LayerText.Data data = null;
        while (in.nextChild()) {
            if (!in.name().equals("data")) {
                in.skip();
            } else if (data != null) {
                throw in.error("Layer \"" + info.name() + "\" has more than one <data>");
            } else {
                DataEncoding encoding =
                        DataEncoding.of(in.attributes(), root.integer("compressionlevel", -1, -100, 100));
                DataReader reader = new DataReader(in, new GidTable(firstGids), encoding, info.name(), cells);
                data = reader.read(area, grid.infinite());
                cells = reader.cells();
                highestGidRead = Math.max(highestGidRead, reader.highestGid());
            }
        }
        layerTexts.put(info.id(), new LayerText(in.lastClosed(), data));
        return new TileLayer(info, grid.infinite() ? TileRect.EVERYWHERE : area, cells);
    }

    private LayerInfo infoOf(Attributes layer) throws ProblemException {
        int id = layer.integer("id", 0, 0, Integer.MAX_VALUE);
        double opacity = Attributes.orWarn(full -> layer.number("opacity", full), 1.0, context::warn);
        return new LayerInfo(
                id > 0 && layerIds.add(id) ? id : nextSpareId--,
                layer.text("name", ""),
                Attributes.orWarn(usual -> layer.flag("visible", usual), true, context::warn),
                layer.flag("locked", false),
                Math.max(0, Math.min(opacity, 1)),
                Attributes.orWarn(none -> layer.colour("tintcolor", none), LayerInfo.NO_TINT, context::warn),
                layer.number("offsetx", 0),
                layer.number("offsety", 0));
    }
}
