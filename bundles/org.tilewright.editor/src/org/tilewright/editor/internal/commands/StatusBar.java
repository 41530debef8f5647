package org.tilewright.editor.internal.commands;

import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.OpenMap;

/** Shows the current layer and the zoom at the bottom of the window. */
public final class StatusBar extends WorkbenchWindowControlContribution {
    private static final int WIDTH_POINTS = 360;

    @Override
    protected Control createControl(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 0).applyTo(bar);
        Label text = new Label(bar, SWT.RIGHT);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .hint(WIDTH_POINTS, SWT.DEFAULT)
                .applyTo(text);
        Front.followMap(getWorkbenchWindow(), bar, map -> {
            Runnable refresh = () -> {
                String status = LegacyActionTools.escapeMnemonics(
                        map.map(StatusBar::describe).orElse(""));
                if (!status.equals(text.getText())) {
                    text.setText(status);
                }
            };
            refresh.run();
            return map.map(open -> List.of(
                            open.stage().viewport().onChange(camera -> refresh.run()),
                            open.document().accelerator().onChange(change -> refresh.run()),
                            open.session().onChoice(session -> refresh.run())))
                    .orElse(List.of());
        });
        return bar;
    }

    private static String describe(OpenMap map) {
        return map.session()
                        .layer()
                        .map(layer -> "Layer: " + layer.name() + "      ")
                        .orElse("") + "Zoom: " + map.stage().viewport().percent();
    }
}
