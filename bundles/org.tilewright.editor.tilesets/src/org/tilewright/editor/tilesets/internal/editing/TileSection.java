package org.tilewright.editor.tilesets.internal.editing;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jface.fieldassist.ControlDecoration;
import org.eclipse.jface.fieldassist.FieldDecorationRegistry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.Tileset;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** The class and the probability of the chosen tiles. */
final class TileSection implements Section {
    private static final String DIFFERENT = "Differs among tiles";

    private final EditedTileset subject;
    private final Fields fields = new Fields();
    private final Label heading;
    private final Text className;
    private final Text probability;
    private final ControlDecoration complaint;
    private Set<Integer> chosen = Set.of();

    TileSection(Composite grid, EditedTileset subject) {
        this.subject = subject;
        heading = Widgets.heading(grid, "");
        ((GridData) heading.getLayoutData()).verticalIndent = 12;
        className = Widgets.text(Widgets.row(grid, "&Class", 1));
        probability = Widgets.text(Widgets.row(grid, "Pro&bability", 1));
        probability.setToolTipText("The tile's weight in random mode: 1 is usual, and 0 is never");
        complaint = new ControlDecoration(probability, SWT.LEFT | SWT.CENTER, grid);
        complaint.setImage(FieldDecorationRegistry.getDefault()
                .getFieldDecoration(FieldDecorationRegistry.DEC_ERROR)
                .getImage());
        complaint.setDescriptionText("A probability is a number from 0 up, such as 0.25");
        fields.listen(
                className,
                () -> subject.set(
                        "Change Tile Class",
                        chosen,
                        tileset -> TilesetEdits.withTileClass(
                                tileset, chosen, className.getText().strip())));
        fields.listen(probability, this::probabilityEntered);
        probability.addListener(SWT.FocusOut, event -> showValues(subject.tileset()));
    }

    @Override
    public void show(Thumbnails art, Set<Integer> ids) {
        chosen = ids;
        heading.setText(
                ids.isEmpty()
                        ? "No Tile Chosen"
                        : ids.size() == 1 ? "Tile " + ids.iterator().next() : ids.size() + " Tiles");
        showValues(art.tileset());
    }

    private void showValues(Tileset tileset) {
        showShared(className, id -> tileset.infoOf(id).custom().className());
        showShared(probability, id -> spelled(tileset.infoOf(id).probability()));
        complaint.hide();
    }

    private void showShared(Text field, Function<Integer, String> value) {
        List<String> values = chosen.stream().map(value).distinct().limit(2).toList();
        field.setEnabled(!chosen.isEmpty());
        field.setMessage(values.size() > 1 ? DIFFERENT : "");
        fields.show(field, values.size() == 1 ? values.get(0) : "");
    }

    private void probabilityEntered() {
        try {
            double weight = new BigDecimal(probability.getText().strip().replace(',', '.')).doubleValue();
            subject.set("Change Probability", chosen, tileset -> TilesetEdits.withProbability(tileset, chosen, weight));
            complaint.hide();
        } catch (IllegalArgumentException noWeight) {
            complaint.show();
        }
    }

    private static String spelled(double weight) {
        return Double.isFinite(weight)
                ? BigDecimal.valueOf(weight).stripTrailingZeros().toPlainString()
                : "";
    }
}
