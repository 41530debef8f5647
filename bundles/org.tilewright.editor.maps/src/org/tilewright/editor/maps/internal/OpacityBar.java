package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.tilewright.model.Layer;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.LayerEdits;

/** The slider for the opacity of the selected layers. A drag shows on the map, and is one undo step. */
final class OpacityBar {
    private static final int PERCENT = 100;

    private final Scale slider;
    private final Label value;
    private Optional<EditSession> session = Optional.empty();
    private boolean held;
    private boolean moved;

    OpacityBar(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 0).applyTo(bar);
        new Label(bar, SWT.NONE).setText("Opacity");
        slider = new Scale(bar, SWT.HORIZONTAL);
        slider.setMaximum(PERCENT);
        slider.setSelection(PERCENT);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(slider);
        value = new Label(bar, SWT.RIGHT);
        value.setText(PERCENT + "%");
        GridDataFactory.swtDefaults()
                .hint(value.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
                .applyTo(value);

        for (int press : List.of(SWT.MouseDown, SWT.KeyDown)) {
            slider.addListener(press, event -> held = true);
        }
        for (int release : List.of(SWT.MouseUp, SWT.KeyUp, SWT.FocusOut)) {
            slider.addListener(release, event -> {
                held = false;
                submit();
            });
        }
        slider.addListener(SWT.Selection, event -> {
            moved = true;
            value.setText(slider.getSelection() + "%");
            submit();
        });
    }

    void show(Optional<EditSession> shown) {
        session = shown;
        Optional<Layer> layer =
                shown.flatMap(each -> each.layer().map(current -> each.map().layer(current.id())));
        slider.setEnabled(layer.isPresent());
        int percent = (int) Math.round(layer.map(each -> each.info().opacity()).orElse(1.0) * PERCENT);
        if (!moved && !value.getText().equals(percent + "%")) {
            slider.setSelection(percent);
            value.setText(percent + "%");
        }
    }

    private void submit() {
        if (moved && session.isPresent()) {
            Plan plan = new LayerEdits(session.get()).opacity(slider.getSelection() / (double) PERCENT);
            if (held) {
                session.get().proposals().pin(plan);
            } else {
                moved = false;
                session.get().proposals().submit(plan, true);
            }
        }
    }
}
