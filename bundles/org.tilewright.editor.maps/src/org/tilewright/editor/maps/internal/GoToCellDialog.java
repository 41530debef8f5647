package org.tilewright.editor.maps.internal;

import java.util.function.Supplier;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.Grid;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.internal.maps.CellFinder;
import org.tilewright.tools.internal.maps.Entries;

/** Brings a cell of the current layer to the middle of the canvas. */
final class GoToCellDialog extends FormDialog<TilePoint> {
    GoToCellDialog(Shell parent, OpenMap map) {
        super(parent, "Go to Cell", map);
    }

    @Override
    Supplier<TilePoint> fill(Form form) {
        Grid grid = map.session().map().grid();
        PixelPoint middle = map.stage().viewport().camera().visibleArea().centre();
        TilePoint shown = map.stage().projection().cellAt(middle.x(), middle.y());
        form.row("&Column, row:");
        Text cell = form.text(Entries.spelled(shown, grid.area()));
        return () -> Entries.cell(cell.getText(), grid.area());
    }

    @Override
    void accept(TilePoint cell) {
        CellFinder.centre(map.stage().viewport(), map.session(), cell);
        // The brush marks the cell until the mouse moves.
        map.session().movePointer(cell);
    }
}
