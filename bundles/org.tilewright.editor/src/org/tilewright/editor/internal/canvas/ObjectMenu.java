package org.tilewright.editor.internal.canvas;

import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.menus.IMenuService;

/** The canvas's context menu, which shows for objects only, since on tiles that button captures. */
public final class ObjectMenu {
    private static final String LOCATION = "popup:org.tilewright.editor.objects";

    private ObjectMenu() {}

    public static void showOn(Control canvas) {
        IMenuService menus =
                PlatformUI.getWorkbench().getActiveWorkbenchWindow().getService(IMenuService.class);
        MenuManager manager = new MenuManager();
        Menu menu = manager.createContextMenu(canvas);
        menus.populateContributionManager(manager, LOCATION);
        // The chosen item is told only after the menu has gone.
        menu.addListener(
                SWT.Hide,
                event -> event.display.timerExec(0, () -> {
                    menus.releaseContributions(manager);
                    manager.dispose();
                }));
        menu.setVisible(true);
    }
}
