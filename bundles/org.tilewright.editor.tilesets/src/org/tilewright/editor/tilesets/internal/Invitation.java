package org.tilewright.editor.tilesets.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.wizard.NewTilesetWizard;

/** What the Tilesets view shows while it has no tileset: how to get one. */
final class Invitation {
    private final Composite body;
    private final Label message;
    private final Button add;
    private Optional<OpenMap> map = Optional.empty();

    Invitation(Composite parent, IWorkbenchWindow window) {
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 8).applyTo(body);
        Composite middle = new Composite(body, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 10).applyTo(middle);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .applyTo(middle);
        message = new Label(middle, SWT.WRAP | SWT.CENTER);
        GridDataFactory.fillDefaults().grab(true, false).hint(40, SWT.DEFAULT).applyTo(message);
        GridDataFactory centred =
                GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).hint(170, SWT.DEFAULT);
        centred.applyTo(
                Widgets.button(middle, SWT.PUSH, "New Tileset…", () -> NewTilesetWizard.open(window, List.of())));
        add = Widgets.button(
                middle,
                SWT.PUSH,
                "Add Tileset File…",
                () -> map.ifPresent(open -> new TilesetActions(window.getShell(), open).askAndAdd()));
        centred.applyTo(add);
    }

    Control control() {
        return body;
    }

    void show(Optional<OpenMap> front) {
        map = front;
        message.setText(
                front.isPresent()
                        ? "This map has no tiles yet.\nDrop an image here to make some."
                        : "A map's tiles show here.\nDrop an image to make a tileset.");
        Widgets.setShown(add, front.isPresent());
    }
}
