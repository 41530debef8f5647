package org.tilewright.editor.internal;

import org.eclipse.swt.widgets.Display;
import org.tilewright.accelerator.Owner;

/** Makes the UI thread the owner of an accelerator. */
public record DisplayOwner(Display display) implements Owner {
    @Override
    public boolean isCurrentThread() {
        return display.equals(Display.getCurrent());
    }

    @Override
    public void execute(Runnable task) {
        if (!display.isDisposed()) {
            display.asyncExec(task);
        }
    }
}
