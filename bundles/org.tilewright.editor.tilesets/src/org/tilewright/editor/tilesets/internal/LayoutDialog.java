package org.tilewright.editor.tilesets.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.CustomData;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.StandardLayout;
import org.tilewright.rules.internal.terrain.LabelPicture;
import org.tilewright.rules.internal.terrain.WangLabel;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** Asks where on a sheet a standard layout lies, and shows its pattern over the tiles there. */
public final class LayoutDialog extends Dialog {
    private static final List<StandardLayout> LAYOUTS = List.of(StandardLayout.values());
    private static final int PALETTE_POINTS = 520;

    private final String title;
    private final Thumbnails art;
    private final WangSet terrains;
    private final boolean asksOutside;
    private Choice choice;
    private int firstId;

    /** The colours of {@code terrains} are what there is to choose from, and its kind proposes a layout. */
    public LayoutDialog(Shell parent, String title, Thumbnails art, WangSet terrains, int inside, boolean asksOutside) {
        super(parent);
        this.title = title;
        this.art = art;
        this.terrains = terrains;
        this.asksOutside = asksOutside;
        firstId = art.tileset().tiles().count() == 0 ? 0 : art.tileset().tiles().idAt(0);
        choice = new Choice(
                LAYOUTS.stream()
                        .filter(layout -> layout.kind() == terrains.kind())
                        .findFirst()
                        .orElseThrow(),
                Map.of(),
                inside,
                0);
    }

    public Optional<Choice> ask() {
        return open() == OK ? Optional.of(choice) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        Composite grid = Widgets.grid(area);
        List<String> names =
                terrains.colours().stream().map(WangSet.Colour::name).toList();
        Combo layout =
                combo(grid, "&Layout:", LAYOUTS.stream().map(StandardLayout::title), LAYOUTS.indexOf(choice.layout));
        Combo inside = combo(grid, asksOutside ? "&Inside:" : "&Value:", names.stream(), choice.inside - 1);
        Optional<Combo> outside = asksOutside
                ? Optional.of(combo(grid, "&Outside:", Stream.concat(Stream.of("No terrain"), names.stream()), 0))
                : Optional.empty();
        Label hint = new Label(area, SWT.WRAP);
        Widgets.stretch(hint, PALETTE_POINTS);
        PalettePane palette = new PalettePane(area);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(PALETTE_POINTS, PALETTE_POINTS * 3 / 4)
                .applyTo(palette.control());
        palette.show(Optional.of(art));
        Runnable update = () -> {
            StandardLayout chosen = LAYOUTS.get(layout.getSelectionIndex());
            Map<Integer, Integer> masks = Map.of();
            try {
                masks = chosen.masksOn(art.tileset(), firstId);
                hint.setText("Click the top left tile of the block, so that the colour lies on the art.");
            } catch (IllegalArgumentException unfit) {
                hint.setText(unfit.getMessage() + ".");
            }
            choice = new Choice(
                    chosen,
                    masks,
                    inside.getSelectionIndex() + 1,
                    outside.map(Combo::getSelectionIndex).orElse(0));
            LabelPicture picture = new LabelPicture(
                    new WangSet("", chosen.kind(), -1, terrains.colours(), Map.of(), CustomData.NONE), art.tileset());
            palette.canvas()
                    .decorate((id, tile) -> choice.masks.containsKey(id)
                            ? picture.over(
                                    tile,
                                    WangLabel.of(chosen.kind(), choice.masks.get(id), choice.inside, choice.outside))
                            : tile);
            getButton(OK).setEnabled(!masks.isEmpty() && choice.inside != choice.outside);
            area.layout();
        };
        Stream.concat(Stream.of(layout, inside), outside.stream())
                .forEach(combo -> combo.addListener(SWT.Selection, event -> update.run()));
        palette.canvas().onPick(ids -> {
            firstId = ids.stream().min(Integer::compare).orElse(firstId);
            update.run();
        });
        Widgets.soon(area, 0, update).run();
        return area;
    }

    private static Combo combo(Composite grid, String label, Stream<String> items, int selected) {
        Combo combo = new Combo(Widgets.row(grid, label, 1), SWT.READ_ONLY);
        items.forEach(combo::add);
        combo.select(selected);
        Widgets.stretch(combo, 60);
        return combo;
    }

    /** {@code masks} are by tile id. Terrains count from 1, and 0 is none. */
    public record Choice(StandardLayout layout, Map<Integer, Integer> masks, int inside, int outside) {}
}
