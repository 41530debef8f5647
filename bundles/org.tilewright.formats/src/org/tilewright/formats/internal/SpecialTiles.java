package org.tilewright.formats.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.TileInfo;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;

/** The tileset that Tiled has built in for AutoMapping's rule maps, with pictures of our own. */
public final class SpecialTiles {
    /** How a map names it. */
    public static final String SOURCE = ":/automap-tiles.tsx";

    private static final List<String> TYPES = List.of("Negate", "Ignore", "NonEmpty", "Empty", "Other");
    private static final int SIDE = 32;

    private SpecialTiles() {}

    /** For a map in this folder. */
    public static TilesetSlot in(int slot, Path folder, int firstGid) throws ProblemException {
        Map<Integer, TileInfo> tiles = new TreeMap<>();
        TYPES.forEach(type -> tiles.put(
                tiles.size(),
                TileInfo.NONE.withCustom(new CustomData(
                        "",
                        PropertySet.NONE.with(
                                "MatchType", new PropertyValue.Scalar(PropertyValue.Kind.STRING, type))))));
        try (InputStream png = Objects.requireNonNull(SpecialTiles.class.getResourceAsStream("special-tiles.png"))) {
            ImageSource image = new ImageSource.Embedded(
                    folder.resolve("special-tiles"),
                    Base64.getEncoder().encodeToString(png.readAllBytes()),
                    ImageSource.NO_COLOUR);
            TilesetInfo fitted = new TilesetInfo(
                    new TilesetInfo.Sheet(new ImageRegion(image, 0, 0, SIDE * TYPES.size(), SIDE), 0, 0),
                    new TilesetInfo.Drawing(0, 0, true, true, TilesetInfo.Anchor.UNSPECIFIED),
                    0,
                    0,
                    null,
                    Set.of(),
                    null,
                    CustomData.NONE);
            return new TilesetSlot(
                    slot,
                    Tileset.of("AutoMapping", SIDE, SIDE, fitted, tiles, List.of()),
                    new Link(SOURCE, folder),
                    firstGid);
        } catch (IOException failure) {
            throw new ProblemException(folder, failure);
        }
    }
}
