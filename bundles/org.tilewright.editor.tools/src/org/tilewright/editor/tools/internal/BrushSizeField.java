package org.tilewright.editor.tools.internal;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.tools.internal.painting.Brush;

/** The brush's size in the toolbar. It also keeps the switches beside it in step with the map in front. */
public final class BrushSizeField extends WorkbenchWindowControlContribution {
    @Override
    protected Control createControl(Composite parent) {
        Composite area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 0).applyTo(area);
        Label label = new Label(area, SWT.NONE);
        label.setText("Size");
        GridDataFactory.swtDefaults().grab(false, true).applyTo(label);
        Spinner size = new Spinner(area, SWT.BORDER);
        size.setValues(1, 1, Brush.MAX_SIZE, 0, 1, 4);
        size.setToolTipText("Size of the brush, the eraser and lines, in cells");
        GridDataFactory.swtDefaults().grab(false, true).applyTo(size);
        IWorkbenchWindow window = getWorkbenchWindow();
        // The platform builds the toolbar once before the window exists, and again after.
        if (window != null) {
            connect(size, window);
        }
        return area;
    }

    private static void connect(Spinner size, IWorkbenchWindow window) {
        size.addListener(
                SWT.Selection,
                event -> MapEditor.activeMap(window)
                        .map(OpenMap::session)
                        .ifPresent(session -> session.setBrush(session.brush().withSize(size.getSelection()))));
        size.addListener(
                SWT.DefaultSelection,
                event -> Optional.ofNullable(window.getActivePage().getActiveEditor())
                        .ifPresent(IEditorPart::setFocus));
        Front.followMap(window, size, map -> {
            size.setEnabled(map.isPresent());
            show(map.map(open -> open.session().brush()).orElse(Brush.USUAL), size, window);
            return map.map(open -> open.session().onChoice(session -> show(session.brush(), size, window))).stream()
                    .toList();
        });
    }

    private static void show(Brush brush, Spinner size, IWorkbenchWindow window) {
        if (!brush.equals(size.getData())) {
            size.setData(brush);
            if (size.getSelection() != brush.size()) {
                size.setSelection(brush.size());
            }
            BrushSwitchHandler.COMMANDS.forEach(
                    command -> window.getService(ICommandService.class).refreshElements(command, null));
        }
    }
}
