package org.tilewright.editor.tilesets.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.model.Cell;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;
import org.tilewright.rules.internal.Meaning;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** A list of terrains or values under the headings of their sets. */
public final class MeaningTable {
    private static final int ICON_POINTS = 24;

    private final Table table;
    private final TableRows<Meaning> rows;
    private final Map<Meaning, Image> icons = new HashMap<>();
    private LongFunction<Optional<Thumbnails>> art = tile -> Optional.empty();

    /** The parent is the table's alone. */
    public MeaningTable(Composite parent, Consumer<Meaning> onSelect) {
        table = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        rows = new TableRows<>(table, this::fill, new ColumnWeightData(1));
        table.addListener(SWT.Selection, event -> selected().ifPresent(onSelect));
        table.addDisposeListener(event -> icons.values().forEach(Image::dispose));
    }

    public Control control() {
        return table;
    }

    public Optional<Meaning> selected() {
        return rows.selected().stream().findFirst();
    }

    /** Rows with no {@code tiles} to show them have their colours. */
    public void show(List<Meaning> all, LongFunction<Optional<Thumbnails>> tiles) {
        art = tiles;
        rows.show(all);
        icons.keySet().stream()
                .filter(row -> !all.contains(row))
                .toList()
                .forEach(gone -> Objects.requireNonNull(icons.remove(gone)).dispose());
    }

    public void select(Predicate<Meaning> wanted) {
        table.deselectAll();
        rows.shown().stream()
                .filter(wanted)
                .findFirst()
                .ifPresent(row -> table.setSelection(rows.shown().indexOf(row)));
    }

    private void fill(TableItem item, Meaning row) {
        item.setText(row.name());
        item.setFont(row.isHeading() ? JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT) : null);
        item.setImage(row.isHeading() ? null : icons.computeIfAbsent(row, this::iconOf));
    }

    private Image iconOf(Meaning row) {
        int side = (int) (ICON_POINTS * DevicePixels.scaleOf(table));
        int[] swatch = new int[side * side];
        Arrays.fill(swatch, row.argb() == 0 ? Argb.premultiply(0x30_808080) : 0xFF00_0000 | row.argb());
        return DevicePixels.iconOf(
                art.apply(row.tile())
                        .filter(tiles -> row.kind() == Meaning.Kind.TERRAIN)
                        .map(tiles -> tiles.fitted(Cell.tileId(row.tile()), side, side))
                        .orElse(new Bitmap(side, side, swatch)),
                side,
                table);
    }
}
