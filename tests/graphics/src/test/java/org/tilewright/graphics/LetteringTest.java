package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.model.Shape;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Lettering;

class LetteringTest {
    @AutoClose
    private final Window window = new Window();

    @Test
    void textObjectsAreSetWithTheDesktopsFonts() {
        Function<Shape.Across, int[]> inkColumns = across -> {
            Shape.Text text = new Shape.Text("HH", Shape.Text.USUAL_FONT, 20, 0, Set.of(), across, Shape.Down.BOTTOM);
            Bitmap words = new SwtLettering(window.display)
                    .set(new Lettering.Setting(text, 100, 60, 2))
                    .orElseThrow();
            assertEquals(List.of(200, 120), List.of(words.width(), words.height()));
            int[] ink = IntStream.range(0, 200 * 120)
                    .filter(i -> words.pixels()[i] >>> 24 > 0x80)
                    .toArray();
            assertEquals(29, ink[ink.length - 1] / 200 - ink[0] / 200, 3, "Capitals are about 0.73 of the size");
            assertTrue(ink[0] / 200 > 60);
            return Arrays.stream(ink).map(i -> i % 200).sorted().toArray();
        };
        assertEquals(4, inkColumns.apply(Shape.Across.LEFT)[0], 4);
        assertEquals(140, inkColumns.apply(Shape.Across.RIGHT)[0], 12);
    }
}
