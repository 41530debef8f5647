package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolItem;

/** A radio item also runs its command as it is switched off. */
public final class RadioItems {
    private RadioItems() {}

    public static boolean isSwitchedOff(ExecutionEvent event) {
        return event.getTrigger() instanceof Event trigger
                && trigger.type == SWT.Selection
                && ((trigger.widget instanceof ToolItem button && !button.getSelection())
                        || (trigger.widget instanceof MenuItem item && !item.getSelection()));
    }
}
