package org.tilewright.editor.tilesets.internal.wizard;

import java.util.List;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.tilewright.editor.internal.Colours;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.tools.internal.properties.Texts;
import org.tilewright.tools.internal.tilesets.Cutting;

/** The fields that say how a sheet is cut, and which colour of it is transparent. */
final class CuttingFields {
    private static final int MOST_PIXELS = 16_384;

    private final Composite grid;
    private final Spinner width;
    private final Spinner height;
    private final Spinner margin;
    private final Spinner spacing;
    private final Button transparent;
    private final ColorSelector colour;

    CuttingFields(Composite parent, Runnable changed) {
        grid = Widgets.grid(parent);
        width = number("Tile &width:", 1);
        height = number("Tile &height:", 1);
        margin = number("&Margin:", 0);
        spacing = number("&Spacing:", 0);
        margin.setToolTipText("Pixels around the tiles, at the image's edge");
        spacing.setToolTipText("Pixels between tiles");
        transparent = Widgets.button(grid, SWT.CHECK, "&Transparent:", changed);
        transparent.setToolTipText("Makes one colour transparent. Click it in the preview.");
        colour = new ColorSelector(grid);
        colour.setColorValue(new RGB(255, 0, 255));
        colour.addListener(event -> {
            transparent.setSelection(true);
            changed.run();
        });
        set(new Cutting(16, 16, 0, 0));
        List.of(width, height, margin, spacing).forEach(field -> field.addListener(SWT.Modify, event -> changed.run()));
    }

    Cutting cutting() {
        return new Cutting(
                Math.max(1, width.getSelection()),
                Math.max(1, height.getSelection()),
                margin.getSelection(),
                spacing.getSelection());
    }

    void set(Cutting cutting) {
        width.setSelection(cutting.tileWidth());
        height.setSelection(cutting.tileHeight());
        margin.setSelection(cutting.margin());
        spacing.setSelection(cutting.spacing());
    }

    /** As in an {@link ImageSource}. */
    int transparentRgb() {

        return transparent.getSelection() ? Colours.rgbOf(colour.getColorValue()) : ImageSource.NO_COLOUR;
    }

    void setColour(int rgb) {
        colour.setColorValue(Colours.of(rgb));
    }

    void setTransparentRgb(int rgb) {
        transparent.setSelection(rgb != ImageSource.NO_COLOUR);
        if (rgb != ImageSource.NO_COLOUR) {
            setColour(rgb);
        }
    }

    /** How many tiles that makes. */
    static String summaryOf(Tileset tileset) {
        String tiles = Texts.counted(tileset.tiles().count(), "tile");
        TilesetInfo.Sheet sheet = tileset.info().sheet();
        return sheet != null && tileset.tiles() instanceof Tiles.Sheet cut
                ? tiles + ", " + cut.columns() + " × " + cut.rows() + "\nImage: "
                        + sheet.image().width() + " × " + sheet.image().height() + " pixels"
                : tiles;
    }

    private Spinner number(String label, int least) {
        new Label(grid, SWT.NONE).setText(label);
        return Widgets.number(grid, least, MOST_PIXELS);
    }
}
