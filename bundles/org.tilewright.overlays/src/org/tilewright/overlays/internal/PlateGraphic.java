package org.tilewright.overlays.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.tilewright.registry.Art;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Shapes;
import org.tilewright.registry.TextRasterizer;

/** A graphic that shows words on dark plates. */
abstract class PlateGraphic extends Graphic {
    private static final Art PLATE = Shapes.roundedBox(3);
    private static final int PLATE_COLOUR = 0xD8_14171B;

    /** Setting text is slow, so the words of the last picture are kept. */
    private Map<String, Bitmap> words = new HashMap<>();

    private Map<String, Bitmap> earlierWords = Map.of();
    private double wordsScale;

    abstract void draw(Quads quads);

    @Override
    protected final void populate(Quads quads) {
        earlierWords = canvas().scale() == wordsScale ? words : Map.of();
        words = new HashMap<>();
        wordsScale = canvas().scale();
        draw(quads);
    }

    /** The size of a plate with this text, from 0,0. */
    final Box plateFor(String text) {
        Bitmap letters = lettersOf(text);
        return new Box(0, 0, letters.width() + canvas().pixels(8), letters.height() + canvas().pixels(2));
    }

    final void drawPlate(Quads quads, Box plate, String text, int colour) {
        Bitmap letters = lettersOf(text);
        PLATE.draw(quads, plate, wordsScale, PLATE_COLOUR);
        quads.draw(
                letters,
                plate.x() + canvas().pixels(4),
                plate.y() + canvas().pixels(1),
                letters.width(),
                letters.height(),
                colour);
    }

    private Bitmap lettersOf(String text) {
        return words.computeIfAbsent(
                text,
                unused -> Objects.requireNonNullElseGet(
                        earlierWords.get(text),
                        () -> canvas().text().rasterize(text, TextRasterizer.Style.SMALL, TextRasterizer.NO_WRAP)));
    }
}
