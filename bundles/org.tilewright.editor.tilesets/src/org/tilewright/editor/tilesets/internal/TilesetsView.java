package org.tilewright.editor.tilesets.internal;

import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.Views;
import org.tilewright.editor.internal.Widgets;

/** A tab for each of the active map's tilesets, with the palette that the stamp is picked from. */
public final class TilesetsView extends ViewPart {
    private static final String MENU_ID = "org.tilewright.editor.tilesets.menu";

    private @Nullable TilesetTabs tabs;
    private @Nullable Composite area;

    /** Shows the view, and puts the caret in its filter. */
    static void findIn(IWorkbenchPage page) {
        if (Views.activate(page, MapEditors.TILESETS_VIEW_ID).orElse(null) instanceof TilesetsView view
                && view.tabs != null) {
            view.tabs.pane().focusFilter();
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        IWorkbenchWindow window = getSite().getWorkbenchWindow();
        area = parent;
        MapKeys.activateIn(getSite(), parent);
        TilesetUpkeep.track(window);
        FileDrops.acceptIn(parent, window);

        StackLayout stack = new StackLayout();
        parent.setLayout(stack);
        Invitation invitation = new Invitation(parent, window);
        TilesetTabs shown = new TilesetTabs(parent, present -> {
            Control top = present.orElse(invitation.control());
            if (!top.equals(stack.topControl)) {
                stack.topControl = top;
                parent.layout();
                Widgets.refocus(this);
            }
        });
        tabs = shown;
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        getSite().registerContextMenu(MENU_ID, menu, null);
        shown.setMenu(menu.createContextMenu(parent));
        parent.addDisposeListener(event -> menu.dispose());
        Front.followMap(window, parent, map -> {
            invitation.show(map);
            return shown.follow(map);
        });
    }

    @Override
    public void setFocus() {
        if (area != null && tabs != null && !tabs.pane().canvas().control().setFocus()) {
            area.setFocus();
        }
    }
}
