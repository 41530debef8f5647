package org.tilewright.rules.internal.live;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.internal.PngWriter;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileInfo;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.model.internal.RuleMarks;

/** The tileset that a rule set's values are painted with: a square of each one's colour. Call it on a worker. */
public record ValueTiles(AssetFiles files) {
    private static final int COLUMNS = 8;
    private static final int MOST_PLAIN_ID = 256;

    /** The tile that stands for a value, if the map has the rules' tileset and that has the value. */
    public static OptionalLong cellOf(TileMap map, RuleSet rules, int value) {
        return LiveRules.slotLinkedTo(map, rules.valueTiles().path()).stream()
                .flatMapToLong(slot ->
                        idOf(slot.tileset().tileInfos(), value).stream().mapToLong(id -> Cell.of(slot.slot(), id)))
                .findFirst();
    }

    /** Writes the tileset and its image, unless they are right. A tile keeps its id and its value for good, since maps use it. */
    public void update(RuleSet rules, int tileWidth, int tileHeight) throws ProblemException {
        Path file = rules.valueTiles().path();
        Tileset old = Files.exists(file) && files.peek(file) instanceof Tileset read ? read : null;
        Map<Integer, TileInfo> tiles = new TreeMap<>(old == null ? Map.of() : old.tileInfos());
        for (RuleSet.Value value : rules.values()) {
            int id = idOf(tiles, value.number()).orElse(freeIdFor(value.number(), tiles.keySet()));
            TileInfo tile = tiles.getOrDefault(id, TileInfo.NONE);
            PropertySet properties = tile.custom()
                    .properties()
                    .with(
                            RuleMarks.VALUE,
                            new PropertyValue.Scalar(PropertyValue.Kind.INT, String.valueOf(value.number())))
                    .with(
                            RuleMarks.COLOUR,
                            new PropertyValue.Scalar(
                                    PropertyValue.Kind.COLOR,
                                    "#" + HexFormat.of().toHexDigits(value.argb())));
            tiles.put(
                    id,
                    tile.withCustom(new CustomData(
                            tile.custom().className(),
                            RuleMarks.textOf(tile.custom(), "name").equals(value.name())
                                    ? properties
                                    : properties.with(
                                            "name",
                                            new PropertyValue.Scalar(PropertyValue.Kind.STRING, value.name())))));
        }
        if (old == null) {
            write(
                    file,
                    FileNaming.freeFile(file.resolveSibling(""), FileNaming.stemOf(file), "png"),
                    tiles,
                    COLUMNS,
                    tileWidth,
                    tileHeight);
        } else if (!(old.tiles() instanceof Tiles.Sheet sheet && sheet.image() instanceof ImageSource.Linked image)
                || old.tileInfos().values().stream().noneMatch(tile -> RuleMarks.valueOf(tile) > 0)) {
            throw new ProblemException(
                    file, 0, "This is no tileset of values, or its image is missing. Delete it to have it made anew");
        } else if (!tiles.equals(old.tileInfos())) {
            write(file, image.file(), tiles, sheet.columns(), old.tileWidth(), old.tileHeight());
        }
    }

    /** An id that follows from the number stays the same when the tileset is made anew. */
    private static int freeIdFor(int number, Set<Integer> taken) {
        return number <= MOST_PLAIN_ID && !taken.contains(number - 1)
                ? number - 1
                : taken.stream().mapToInt(id -> id + 1).max().orElse(0);
    }

    private void write(Path file, Path image, Map<Integer, TileInfo> tiles, int columns, int width, int height)
            throws ProblemException {
        int rows = tiles.keySet().stream().mapToInt(id -> id).max().orElse(0) / columns + 1;
        int[] colours = IntStream.range(0, rows * columns)
                .mapToObj(id ->
                        RuleMarks.textOf(tiles.getOrDefault(id, TileInfo.NONE).custom(), RuleMarks.COLOUR))
                .mapToInt(text -> text.matches("#\\p{XDigit}{8}") ? HexFormat.fromHexDigits(text.substring(1)) : 0)
                .toArray();
        SafeFile.write(
                image,
                out -> new PngWriter(columns * width, rows * height, Deflater.BEST_COMPRESSION)
                        .write(out, (x, y) -> colours[y / height * columns + x / width]));
        ImageRegion whole = new ImageRegion(
                new ImageSource.Linked(Link.to(image), ImageSource.NO_COLOUR), 0, 0, columns * width, rows * height);
        files.write(
                Tileset.of(
                        FileNaming.stemOf(file),
                        width,
                        height,
                        TilesetInfo.of(new TilesetInfo.Sheet(whole, 0, 0), CustomData.NONE),
                        tiles,
                        List.of()),
                file,
                WriteGate.OPEN);
    }

    private static Optional<Integer> idOf(Map<Integer, TileInfo> tiles, int value) {
        return tiles.keySet().stream()
                .filter(id -> RuleMarks.valueOf(tiles.getOrDefault(id, TileInfo.NONE)) == value)
                .findFirst();
    }
}
