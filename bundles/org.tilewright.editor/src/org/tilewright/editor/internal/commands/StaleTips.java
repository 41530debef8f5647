package org.tilewright.editor.internal.commands;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/**
 * On GTK a window has one tooltip, which SWT changes as the pointer enters a control. If a dialog or a drag takes that event,
 * the old text shows over every control. This has SWT set it again.
 */
final class StaleTips {
    private StaleTips() {}

    /** For as long as the window is open. */
    static void preventIn(Shell window) {
        Display display = window.getDisplay();
        Listener entered = event -> {
            if (event.widget instanceof Control control && window.equals(control.getShell())) {
                String tip = control.getToolTipText();
                control.setToolTipText(tip == null ? "" : null);
                control.setToolTipText(tip);
            }
        };
        display.addFilter(SWT.MouseEnter, entered);
        window.addDisposeListener(event -> display.removeFilter(SWT.MouseEnter, entered));
    }
}
