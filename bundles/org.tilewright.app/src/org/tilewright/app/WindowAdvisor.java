package org.tilewright.app;

import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.tilewright.editor.tilesets.internal.FileDrops;
import org.tilewright.editor.tilesets.internal.TilesetUpkeep;

/** Sizes the window, and keeps the name of the map in front in its title. */
final class WindowAdvisor extends WorkbenchWindowAdvisor implements IPartListener2 {
    private static final String PRODUCT = "Tilewright";
    private static final int WIDTH_POINTS = 1400;
    private static final int HEIGHT_POINTS = 900;

    private final IPropertyListener editorChanged = (editor, property) -> updateTitle();

    WindowAdvisor(IWorkbenchWindowConfigurer window) {
        super(window);
    }

    @Override
    public void preWindowOpen() {
        IWorkbenchWindowConfigurer window = getWindowConfigurer();
        Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
        window.setInitialSize(new Point(Math.min(WIDTH_POINTS, screen.width), Math.min(HEIGHT_POINTS, screen.height)));
        window.setTitle(PRODUCT);
        window.setShowCoolBar(true);
        window.setShowStatusLine(true);
        window.getWindow().getPartService().addPartListener(this);
    }

    /** The toolbars exist before any bundle adds to them, so that others can be placed between them. */
    @Override
    public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer bars) {
        return new ActionBarAdvisor(bars) {
            @Override
            protected void fillCoolBar(ICoolBarManager toolbars) {
                toolbars.add(toolbar("fileBar"));
                toolbars.add(toolbar("toolBar"));
                toolbars.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
                toolbars.add(toolbar("viewBar"));
            }
        };
    }

    @Override
    public void postWindowCreate() {
        IWorkbenchWindow window = getWindowConfigurer().getWindow();
        FileDrops.acceptIn(window.getShell(), window);
        TilesetUpkeep.track(window);
    }

    @Override
    public void partOpened(IWorkbenchPartReference part) {
        part.addPropertyListener(editorChanged);
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        updateTitle();
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference part) {
        updateTitle();
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Display.getCurrent().asyncExec(this::updateTitle);
    }

    private static IContributionItem toolbar(String name) {
        return new ToolBarContributionItem(new ToolBarManager(SWT.FLAT), "org.tilewright.app." + name);
    }

    private void updateTitle() {
        IWorkbenchPage page = getWindowConfigurer().getWindow().getActivePage();
        IEditorPart editor = page == null ? null : page.getActiveEditor();
        getWindowConfigurer()
                .setTitle(
                        editor == null || editor instanceof StartPage
                                ? PRODUCT
                                : (editor.isDirty() ? "*" : "") + editor.getTitle() + " - " + PRODUCT);
    }
}
