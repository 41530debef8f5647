package org.tilewright.tools.internal.maps;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapInfo;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** What the user chooses for a new map.
 *
 * @param extension of its file, without the dot
 */
public record NewMap(Grid grid, CellEncoding encoding, String extension) {
    public static final NewMap USUAL = new NewMap(Grid.orthogonal(30, 20, 32, 32), CellEncoding.CSV, "tmx");
    private static final String VERSION = "1";

    /** The opposite of {@link #remembered}. What it cannot read gives the usual choices. */
    public static NewMap recalled(String text) {
        try (Scanner words = new Scanner(text)) {
            if (!words.next().equals(VERSION)) {
                return USUAL;
            }
            Grid grid = new Grid(
                    Orientation.valueOf(words.next()),
                    RenderOrder.RIGHT_DOWN,
                    words.nextInt(),
                    words.nextInt(),
                    words.nextBoolean(),
                    words.nextInt(),
                    words.nextInt(),
                    new Grid.Stagger(words.nextBoolean(), words.nextBoolean(), words.nextInt()),
                    words.nextInt(),
                    words.nextInt());
            return new NewMap(grid, CellEncoding.valueOf(words.next()), words.next());
        } catch (NoSuchElementException | IllegalArgumentException damaged) {
            return USUAL;
        }
    }

    /** One line, which starts with its version. */
    public String remembered() {
        Grid.Stagger stagger = grid.stagger();
        return Stream.<Object>of(
                        VERSION,
                        grid.orientation(),
                        grid.width(),
                        grid.height(),
                        grid.infinite(),
                        grid.tileWidth(),
                        grid.tileHeight(),
                        stagger.columns(),
                        stagger.even(),
                        stagger.hexSide(),
                        grid.skewX(),
                        grid.skewY(),
                        encoding,
                        extension)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    /** With one empty tile layer. */
    public TileMap map() {
        MapInfo.Storage storage = MapProperties.encoded(MapInfo.Storage.USUAL, encoding);
        Layer layer = new TileLayer(
                LayerInfo.named(1, "Tile Layer 1"), grid.area(), CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE));
        return MapLimits.checked(new TileMap(
                grid, new MapInfo(0, 0, 0, 2, 1, storage, CustomData.NONE), List.of(), Map.of(), List.of(layer)));
    }

    /** A name that no file in the folder has, whatever its extension among {@code known}. */
    public static String freeName(Path folder, List<String> known) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "map" + number)
                .filter(name -> known.stream().noneMatch(each -> Files.exists(folder.resolve(name + "." + each))))
                .findFirst()
                .orElseThrow();
    }

    /**
     * The file to create. A name that ends in one of the {@code known} extensions keeps it. A file that exists, or that
     * cannot be made, is an {@link IllegalArgumentException}.
     */
    public Path file(String folder, String name, List<String> known) {
        String typed = name.strip();
        if (typed.isEmpty()) {
            throw new IllegalArgumentException("Give the map a name");
        }
        boolean complete =
                known.stream().anyMatch(each -> typed.toLowerCase(Locale.ROOT).endsWith("." + each));
        Path file = Path.of(folder)
                .resolve(complete ? typed : typed + "." + extension)
                .toAbsolutePath()
                .normalize();
        if (!Files.isDirectory(file.resolveSibling(""))) {
            throw new IllegalArgumentException("There is no folder " + file.getParent());
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new IllegalArgumentException(file.getFileName() + " exists already. Choose another name.");
        }
        return file;
    }
}
