package org.tilewright.formats.ldtk.internal;

import java.util.List;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;

/** Adds a level's background image to its map: as an image layer or, since those cannot scale, as a tile object. */
record Background(MapBuilder map, LayerInfo info) {
    static void add(Level level, Json content, MapBuilder map, Shared shared) throws ProblemException {
        Json path = content.get("bgRelPath");
        if (path.string("").isEmpty()) {
            return;
        }
        Background background = new Background(
                map, LayerInfo.named(0, map.newLayerName("Background image")).withLocked(true));
        Cutouts image = shared.pictures().background(path, shared.folder()).orElse(null);
        Json placing = content.get("__bgPos");
        if (image == null) {
            Cutouts placeholder = shared.pictures().backgroundPlaceholder();
            Box box = placing.isNull() ? new Box(0, 0, level.width(), level.height()) : shown(placing);
            background.addScaled(placeholder, placeholder.whole(), box);
        } else if (content.get("bgPos").text().equals("Repeat")) {
            Picture.Area whole = image.whole();
            double x = (level.width() - whole.width()) * Values.real(content.get("bgPivotX"), 0);
            double y = (level.height() - whole.height()) * Values.real(content.get("bgPivotY"), 0);
            map.add(new ImageLayer(background.info.withOffset(x, y), image.image(whole), true, true));
        } else if (placing.isNull()) {
            map.add(new ImageLayer(background.info, image.image(image.whole()), false, false));
        } else {
            background.addCropped(image, placing);
        }
    }

    private void addCropped(Cutouts image, Json placing) throws ProblemException {
        Picture.Area area = wholePixels(crop(placing), image.whole());
        Box box = shown(placing);
        if (box.width == area.width() && box.height == area.height()) {
            map.add(new ImageLayer(info.withOffset(box.x, box.y), image.image(area), false, false));
        } else {
            addScaled(image, area, box);
        }
    }

    private void addScaled(Cutouts image, Picture.Area area, Box box) {
        long cell = map.cellOf(image.tile(area, CustomData.NONE));
        map.add(new ObjectLayer(info, List.of(map.tileObject(cell, box.x, box.y, box.width, box.height, 1))));
    }

    /** In the image's pixels. */
    private static Box crop(Json placing) throws ProblemException {
        List<Json> crop = Values.tuple(placing.get("cropRect"), 4);
        return new Box(
                Values.real(crop.get(0), 0),
                Values.real(crop.get(1), 0),
                Values.real(crop.get(2), 0),
                Values.real(crop.get(3), 0));
    }

    /** In the level's pixels. */
    private static Box shown(Json placing) throws ProblemException {
        List<Json> corner = Values.tuple(placing.get("topLeftPx"), 2);
        List<Json> scale = Values.tuple(placing.get("scale"), 2);
        Box crop = crop(placing);
        return new Box(
                Values.real(corner.get(0), 0),
                Values.real(corner.get(1), 0),
                tidy(crop.width * Values.real(scale.get(0), 1)),
                tidy(crop.height * Values.real(scale.get(1), 1)));
    }

    /** A crop times its scale misses the level's size by a rounding error. */
    private static double tidy(double pixels) {
        return Math.max(1, Math.rint(pixels * 1000) / 1000);
    }

    private static Picture.Area wholePixels(Box crop, Picture.Area image) {
        int x = rounded(crop.x, 0, image.width() - 1);
        int y = rounded(crop.y, 0, image.height() - 1);
        return new Picture.Area(
                x, y, rounded(crop.width, 1, image.width() - x), rounded(crop.height, 1, image.height() - y));
    }

    private static int rounded(double value, int least, int most) {
        return (int) Math.max(least, Math.min(most, Math.round(value)));
    }

    private record Box(double x, double y, double width, double height) {}
}
