package org.tilewright.editor.tilesets.internal.editing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.LayoutDialog;
import org.tilewright.editor.tilesets.internal.MeaningTable;
import org.tilewright.editor.tilesets.internal.PaletteCanvas;
import org.tilewright.editor.tilesets.internal.ScrolledPicture;
import org.tilewright.model.TileRect;
import org.tilewright.model.WangSet;
import org.tilewright.registry.Bitmap;
import org.tilewright.rules.internal.terrain.LabelPicture;
import org.tilewright.rules.internal.terrain.Labelling;
import org.tilewright.rules.internal.terrain.TerrainEditing;
import org.tilewright.tools.internal.properties.Texts;
import org.tilewright.tools.internal.tilesets.Shades;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** A tileset's terrain sets, and the patterns that the chosen one lacks. While it is in front, the palette takes labels. */
final class TerrainPane implements PaletteCanvas.Pen {
    private static final int PATTERN_POINTS = 30;
    private static final int GAP_POINTS = 5;
    private static final int MISSING_ROWS = 4;

    private final TerrainEditing editing;
    private final PaletteCanvas palette;
    private final Composite area;
    private final MeaningTable table;
    private final List<Button> forSet;
    private final Label count;
    private final ScrolledPicture patterns;
    private Optional<Thumbnails> art = Optional.empty();
    private List<Long> missing = List.of();

    /** {@code onChoice} hears that another set or terrain is chosen. */
    TerrainPane(Composite parent, TerrainEditing editing, PaletteCanvas palette, Runnable onChoice) {
        this.editing = editing;
        this.palette = palette;
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(12, 10).spacing(0, 8).applyTo(area);
        Composite buttons = Widgets.strip(area, 2);
        GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).applyTo(buttons);
        Widgets.button(buttons, SWT.PUSH, "New Set", () -> {
            editing.addSet();
            onChoice.run();
        });
        forSet = List.of(
                Widgets.button(buttons, SWT.PUSH, "Add Terrain", () -> {
                    editing.addTerrain();
                    onChoice.run();
                }),
                Widgets.button(buttons, SWT.PUSH, "Label by La&yout…", this::askForLayout),
                Widgets.button(buttons, SWT.PUSH, "Remove", editing::remove));
        Stream.of(buttons.getChildren()).forEach(button -> Widgets.stretch(button, 60));
        Composite list = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(40, 40).applyTo(list);
        table = new MeaningTable(list, row -> {
            row.terrain().ifPresent(editing::choose);
            onChoice.run();
        });
        Label hint = new Label(area, SWT.WRAP);
        hint.setText("Paint the terrain on the tiles. Ctrl labels a whole tile, and the right button erases.");
        Widgets.stretch(hint, 40);
        count = new Label(area, SWT.NONE);
        Widgets.stretch(count, 40);
        patterns = new ScrolledPicture(area, SWT.NONE, this::picture);
        GridDataFactory.fillDefaults()
                .hint(40, MISSING_ROWS * (PATTERN_POINTS + GAP_POINTS))
                .applyTo(patterns.control());
        patterns.control().addListener(SWT.Resize, event -> arrange());
    }

    Control control() {
        return area;
    }

    void show(boolean inFront, Thumbnails shown) {
        art = Optional.of(shown);
        Optional<WangSet> set = editing.chosenSet().filter(unused -> inFront);
        palette.setPen(set.map(unused -> this));
        palette.decorate((id, tile) -> set.map(
                        own -> new LabelPicture(own, shown.tileset()).over(tile, Labelling.labelOf(own, id)))
                .orElse(tile));
        table.show(editing.rows(), tile -> Optional.empty());
        table.select(row -> row.terrain().equals(editing.chosen()));
        forSet.forEach(button -> button.setEnabled(set.isPresent()));
        missing = set.map(own -> Labelling.missingIn(shown.tileset(), own)).orElse(List.of());
        count.setText(
                set.isEmpty()
                        ? ""
                        : missing.isEmpty()
                                ? "No pattern is missing."
                                : Texts.counted(missing.size(), "missing pattern") + ":");
        arrange();
    }

    @Override
    public void draw(int id, double x, double y, boolean erasing, boolean whole) {
        editing.draw(id, x, y, erasing, whole);
    }

    @Override
    public void lift() {
        editing.lift();
    }

    private void askForLayout() {
        editing.chosenSet()
                .filter(set -> !set.colours().isEmpty())
                .flatMap(set -> new LayoutDialog(
                                area.getShell(),
                                "Label by Layout",
                                art.orElseThrow(),
                                set,
                                Math.max(1, editing.chosen().orElseThrow().colour()),
                                true)
                        .ask())
                .ifPresent(choice -> editing.sheets()
                        .set()
                        .change(
                                "Label by Layout",
                                old -> Labelling.laidOut(
                                        old, choice.layout(), choice.masks(), choice.inside(), choice.outside())));
    }

    private int pitch() {
        return (int) ((PATTERN_POINTS + GAP_POINTS) * patterns.scale());
    }

    private void arrange() {
        patterns.setSize(
                1,
                Math.floorDiv(missing.size() - 1, Math.max(1, patterns.window().width() / pitch())) * pitch()
                        + pitch());
    }

    private Bitmap picture(TileRect window, Shades shades) {
        return editing.chosenSet()
                .map(set -> new LabelPicture(set, art.orElseThrow().tileset()))
                .orElse(new LabelPicture(
                        Labelling.newSet(List.of()), art.orElseThrow().tileset()))
                .list(editing.chosenSet().isPresent() ? missing : List.of(), window, pitch(), shades.backdrop());
    }
}
