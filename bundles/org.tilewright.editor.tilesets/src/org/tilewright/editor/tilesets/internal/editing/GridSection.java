package org.tilewright.editor.tilesets.internal.editing;

import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.wizard.CuttingDialog;
import org.tilewright.model.TilesetInfo;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** Says how a sheet is cut, and leads to the dialog that changes it. */
final class GridSection implements Section {
    private final Label summary;
    private final Button change;

    GridSection(Composite grid, EditedTileset subject) {
        Composite row = Widgets.row(grid, "Grid", 2);
        summary = new Label(row, SWT.WRAP);
        Widgets.stretch(summary, 170);
        change = Widgets.button(row, SWT.PUSH, "Chan&ge…", () -> CuttingDialog.edit(row.getShell(), subject));
        change.setToolTipText("Tile size, margin, spacing and transparent colour");
    }

    @Override
    public void show(Thumbnails art, Set<Integer> chosen) {
        TilesetInfo.Sheet sheet = art.tileset().info().sheet();
        String text = sheet == null
                ? ""
                : Cutting.of(art.tileset()).describe(sheet.image().image().transparentRgb());
        change.setEnabled(sheet != null);
        if (!text.equals(summary.getText())) {
            summary.setText(text);
            summary.requestLayout();
        }
    }
}
