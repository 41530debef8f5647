package org.tilewright.editor.internal.commands;

import org.eclipse.jface.action.IContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.commands.ICommandService;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Services;

/**
 * Puts the keys that are in force into the tooltip of our button under the pointer. The platform misses a changed key, and
 * finds none for the buttons of tools.
 */
final class KeyTips implements Listener {
    private static final String OURS = "org.tilewright.";

    private @Nullable ToolItem last;

    private KeyTips() {}

    /** For as long as the window is open. */
    static void install(Shell window) {
        Display display = window.getDisplay();
        KeyTips tips = new KeyTips();
        display.addFilter(SWT.MouseMove, tips);
        window.addDisposeListener(event -> display.removeFilter(SWT.MouseMove, tips));
    }

    @Override
    public void handleEvent(Event event) {
        ToolItem button = event.widget instanceof ToolBar bar ? bar.getItem(new Point(event.x, event.y)) : null;
        if (button != null
                && !button.equals(last)
                && button.getData() instanceof IContributionItem item
                && String.valueOf(item.getId()).startsWith(OURS)) {
            if (item.getId().startsWith(SelectToolHandler.COMMAND)) {
                Services.get(ICommandService.class).refreshElements(SelectToolHandler.COMMAND, null);
            } else if (button.getControl() == null) {
                item.update();
            }
        }
        last = button;
    }
}
