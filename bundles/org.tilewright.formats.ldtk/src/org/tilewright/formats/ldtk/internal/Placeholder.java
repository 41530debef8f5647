package org.tilewright.formats.ldtk.internal;

import java.util.function.IntBinaryOperator;
import org.tilewright.model.Cell;

/** Paints a sheet that stands in for an image: a framed square for each tile, in a colour of its own. */
record Placeholder(int tileSize, int margin, int spacing) implements Png.Painter {
    private static final int FRAME = 0xC0FF_00FF;
    private static final int FILL_ALPHA = 0xA000_0000;

    @Override
    public IntBinaryOperator open() {
        return (x, y) -> argbAt(x - margin, y - margin);
    }

    private int argbAt(int x, int y) {
        int step = tileSize + spacing;
        if (x < 0 || y < 0 || x % step >= tileSize || y % step >= tileSize) {
            return 0;
        }
        if (x % step == 0 || y % step == 0) {
            return FRAME;
        }
        return FILL_ALPHA | (Cell.hash(1 + x / step + 1021L * (y / step)) & 0xFF_FFFF);
    }
}
