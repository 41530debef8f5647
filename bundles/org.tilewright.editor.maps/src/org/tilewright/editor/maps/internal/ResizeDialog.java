package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.TileRect;
import org.tilewright.tools.internal.maps.MapEdits;
import org.tilewright.tools.internal.maps.MapLimits;
import org.tilewright.tools.internal.maps.Resize;

/** Map > Resize Map. The anchor sets the offset as the size changes, until the user sets an offset. */
final class ResizeDialog extends FormDialog<Resize> {
    private static final List<String> ANCHORS = List.of(
            "Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right", "None");
    private static final int NO_ANCHOR = 9;

    private final TileRect old;
    private boolean anchoring;

    /** {@code old} is what the map spans now. */
    ResizeDialog(Shell parent, OpenMap map, TileRect old) {
        super(parent, "Resize Map", map);
        this.old = old;
    }

    @Override
    Supplier<Resize> fill(Form form) {
        form.row("&Size:");
        Form.Field<Integer> width = form.whole("The width", old.width(), 1, MapLimits.SIDE);
        form.note("×");
        Form.Field<Integer> height = form.whole("The height", old.height(), 1, MapLimits.SIDE);
        form.note("cells (now " + old.width() + " × " + old.height() + ")");
        form.row("&Anchor:");
        Form.Field<Integer> anchor =
                form.choice(IntStream.range(0, ANCHORS.size()).boxed().toList(), ANCHORS::get, 0);
        form.row("O&ffset:");
        Form.Field<Integer> right = form.whole("The offset", 0, -TileRect.REACH, TileRect.REACH);
        form.note("right,");
        Form.Field<Integer> down = form.whole("The offset", 0, -TileRect.REACH, TileRect.REACH);
        form.note("down");
        form.row("");
        Button removes = form.check("&Remove objects outside the map", false);
        form.row("");
        ResizePreview preview = new ResizePreview(form.cell(), old.width(), old.height(), (x, y) -> {
            anchor.set(NO_ANCHOR);
            right.set(x);
            down.set(y);
        });
        form.row("");
        Label note = form.note("");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(note);

        for (Form.Field<Integer> offset : List.of(right, down)) {
            // Before the form hears of the change, or the anchor would put the offset back.
            offset.control().addListener(SWT.Verify, event -> anchor.set(anchoring ? anchor.get() : NO_ANCHOR));
        }
        return () -> {
            if (anchor.get() != NO_ANCHOR && !anchoring) {
                int x = Resize.anchored(old.width(), width.get(), anchor.get() % 3);
                int y = Resize.anchored(old.height(), height.get(), anchor.get() / 3);
                anchoring = true;
                right.set(x);
                down.set(y);
                anchoring = false;
            }
            Resize resize = new Resize(
                    new TileRect(old.x() - right.get(), old.y() - down.get(), width.get(), height.get()),
                    removes.getSelection());
            preview.show(new TileRect(right.get(), down.get(), old.width(), old.height()), width.get(), height.get());
            note.setText((resize.area().contains(old) ? "" : "The red part is cut off. ")
                    + (resize.swapsStagger(map.session().map().grid()) ? "The stagger index changes." : ""));
            return resize;
        };
    }

    @Override
    void accept(Resize resize) {
        new MapEdits(map.session()).resize(resize);
    }
}
