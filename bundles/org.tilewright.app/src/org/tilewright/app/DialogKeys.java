package org.tilewright.app;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.keys.IBindingService;
import org.tilewright.editor.internal.OneAtATime;

/**
 * Rests the key bindings while a modal dialog opens. Those of the window apply until the dialog is active, so a key that
 * is pressed twice would ask its question twice.
 */
final class DialogKeys {
    private final IBindingService bindings;
    private boolean resting;

    private DialogKeys(IBindingService bindings) {
        this.bindings = bindings;
    }

    static void guardIn(IWorkbench workbench) {
        DialogKeys keys = new DialogKeys(workbench.getService(IBindingService.class));
        workbench.getDisplay().addFilter(SWT.Show, event -> {
            if (event.widget instanceof Shell shell && OneAtATime.isModal(shell)) {
                keys.rest();
                shell.addDisposeListener(closed -> keys.wake());
            }
        });
        workbench.getDisplay().addFilter(SWT.Activate, event -> {
            if (event.widget instanceof Shell) {
                keys.wake();
            }
        });
    }

    private void rest() {
        resting |= bindings.isKeyFilterEnabled();
        bindings.setKeyFilterEnabled(false);
    }

    private void wake() {
        if (resting) {
            resting = false;
            bindings.setKeyFilterEnabled(true);
        }
    }
}
