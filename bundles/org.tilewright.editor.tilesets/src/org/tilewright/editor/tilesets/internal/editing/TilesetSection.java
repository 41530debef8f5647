package org.tilewright.editor.tilesets.internal.editing;

import java.util.Set;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.TilesetInfo;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** The tileset's own name, class and drawing offset. */
final class TilesetSection implements Section {
    private final Fields fields = new Fields();
    private final Text name;
    private final Text className;
    private final Spinner offsetX;
    private final Spinner offsetY;

    TilesetSection(Composite grid, EditedTileset subject) {
        Widgets.heading(grid, "Tileset");
        name = Widgets.text(Widgets.row(grid, "&Name", 1));
        className = Widgets.text(Widgets.row(grid, "Class", 1));
        Composite offsets = Widgets.row(grid, "Offset", 2);
        offsetX = Widgets.number(offsets, -9999, 9999);
        offsetY = Widgets.number(offsets, -9999, 9999);
        offsetX.setToolTipText("Pixels to the right that tiles are drawn");
        offsetY.setToolTipText("Pixels down that tiles are drawn");
        fields.listen(
                name,
                () -> subject.set("Rename Tileset", name, tileset -> TilesetEdits.withName(tileset, name.getText())));
        fields.listen(
                className,
                () -> subject.set(
                        "Change Tileset Class",
                        className,
                        tileset -> TilesetEdits.withClass(
                                tileset, className.getText().strip())));
        fields.listen(
                offsetX,
                () -> subject.set(
                        "Change Drawing Offset",
                        offsetX,
                        tileset -> TilesetEdits.withOffset(
                                tileset,
                                offsetX.getSelection(),
                                tileset.info().drawing().offsetY())));
        fields.listen(
                offsetY,
                () -> subject.set(
                        "Change Drawing Offset",
                        offsetY,
                        tileset -> TilesetEdits.withOffset(
                                tileset, tileset.info().drawing().offsetX(), offsetY.getSelection())));
    }

    @Override
    public void show(Thumbnails art, Set<Integer> chosen) {
        TilesetInfo info = art.tileset().info();
        fields.show(name, art.tileset().name());
        fields.show(className, info.custom().className());
        fields.show(offsetX, info.drawing().offsetX());
        fields.show(offsetY, info.drawing().offsetY());
    }
}
