package org.tilewright.formats.tiled.internal.tmx;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Images;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.xml.Attributes;
import org.tilewright.formats.tiled.internal.xml.XmlInput;
import org.tilewright.formats.tiled.internal.xml.XmlText;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.TileScaling;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;

/** Reads a {@code <tileset>} element, in a file of its own or in a map. A missing image is only a warning. */
public final class TilesetReader {
    private final XmlInput in;
    private final Consumer<Problem> warnings;
    private final SortedMap<Integer, ImageRegion> pictures = new TreeMap<>();
    private final Map<Integer, List<AnimationFrame>> animations = new HashMap<>();

    TilesetReader(XmlInput in, Consumer<Problem> warnings) {
        this.in = in;
        this.warnings = warnings;
    }

    public static Tileset readFile(Path file, Consumer<Problem> warnings) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            XmlInput in = new XmlInput(file, bytes, "tileset");
            Tileset tileset = new TilesetReader(in, warnings).read(file);
            in.finish();
            return tileset;
        }
    }

    Tileset read(@Nullable Path ownFile) throws ProblemException {
        Attributes tileset = in.attributes();
        Tiles sheet = null;
        int offsetX = 0;
        int offsetY = 0;
        while (in.nextChild()) {
            Attributes child = in.attributes();
            switch (child.element()) {
                case "image" -> sheet = cut(readImage(child), tileset);
                case "tile" -> readTile(child);
                case "tileoffset" -> {
                    offsetX = child.integer("x", 0, -Limits.PIXELS, Limits.PIXELS);
                    offsetY = child.integer("y", 0, -Limits.PIXELS, Limits.PIXELS);
                    in.skip();
                }
                default -> in.skip();
            }
        }
        return new Tileset(
                tileset.text("name", ""),
                ownFile,
                tileset.integer("tilewidth", 0, 0, Limits.PIXELS),
                tileset.integer("tileheight", 0, 0, Limits.PIXELS),
                offsetX,
                offsetY,
                scalingOf(tileset),
                sheet == null ? new Tiles.Collection(pictures) : sheet,
                animations);
    }

    private static TileScaling scalingOf(Attributes tileset) {
        if (!tileset.text("tilerendersize", "").equals("grid")) {
            return TileScaling.NONE;
        }
        boolean keepsShape = tileset.text("fillmode", "").equals("preserve-aspect-fit");
        return keepsShape ? TileScaling.FIT_TO_CELL : TileScaling.STRETCH_TO_CELL;
    }

    private static Tiles cut(ImageRegion image, Attributes tileset) throws ProblemException {
        int width = tileset.required("tilewidth", 1, Limits.PIXELS);
        int height = tileset.required("tileheight", 1, Limits.PIXELS);
        int margin = tileset.integer("margin", 0, 0, Limits.PIXELS);
        int spacing = tileset.integer("spacing", 0, 0, Limits.PIXELS);
        if (image.width() == 0 || image.height() == 0) {
            return new Tiles.Unknown();
        }
        int columns = Math.max(0, (image.width() - margin + spacing) / (width + spacing));
        int rows = Math.max(0, (image.height() - margin + spacing) / (height + spacing));
        return new Tiles.Sheet(image.image(), width, height, margin, spacing, columns, rows);
    }

    private void readTile(Attributes tile) throws ProblemException {
        int id = tile.required("id", 0, Cell.MAX_TILE_ID);
        while (in.nextChild()) {
            switch (in.name()) {
                case "image" -> {
                    ImageRegion whole = readImage(in.attributes());
                    pictures.put(
                            id,
                            new ImageRegion(
                                    whole.image(),
                                    tile.integer("x", 0, 0, Limits.PIXELS),
                                    tile.integer("y", 0, 0, Limits.PIXELS),
                                    tile.integer("width", whole.width(), 0, Integer.MAX_VALUE),
                                    tile.integer("height", whole.height(), 0, Integer.MAX_VALUE)));
                }
                case "animation" -> animations.put(id, readFrames());
                default -> in.skip();
            }
        }
    }

    private List<AnimationFrame> readFrames() throws ProblemException {
        List<AnimationFrame> frames = new ArrayList<>();
        while (in.nextChild()) {
            Attributes frame = in.attributes();
            if (frame.element().equals("frame")) {
                frames.add(new AnimationFrame(
                        frame.required("tileid", 0, Cell.MAX_TILE_ID),
                        frame.integer("duration", 0, 0, Integer.MAX_VALUE)));
            }
            in.skip();
        }
        return List.copyOf(frames);
    }

    /** The size is the real image's. Only if that cannot be read does the element's own count, which may be 0. */
    private ImageRegion readImage(Attributes image) throws ProblemException {
        int key = Attributes.orWarn(none -> image.colour("trans", none), 0, warnings);
        int transparent = key == 0 ? ImageSource.NO_COLOUR : key & 0xFF_FFFF;
        StringBuilder base64 = new StringBuilder();
        while (in.nextChild()) {
            for (XmlText text = in.text(); text.skipSpace() >= 0; ) {
                base64.append(text.take());
            }
            in.skip();
        }
        ImageSource source = image.has("source")
                ? new ImageSource.Linked(References.resolve(image, "source"), transparent)
                : new ImageSource.Embedded(in.file(), base64.toString(), transparent);
        try {
            return Images.measure(source);
        } catch (ProblemException unreadable) {
            warnings.accept(image.warning("Cannot read image \"" + image.text("source", "(embedded)") + "\": "
                    + unreadable.problem().cause()));
            int width = image.integer("width", 0, 0, Integer.MAX_VALUE);
            int height = image.integer("height", 0, 0, Integer.MAX_VALUE);
            return new ImageRegion(source, 0, 0, Math.min(width, Limits.PIXELS), Math.min(height, Limits.PIXELS));
        }
    }
}
