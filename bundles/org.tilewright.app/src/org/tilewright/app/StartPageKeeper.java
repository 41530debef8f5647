package org.tilewright.app;

import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Shows the start page whenever nothing else is open, and only then. */
final class StartPageKeeper implements IPartListener2 {
    private final IWorkbenchPage page;

    private StartPageKeeper(IWorkbenchPage page) {
        this.page = page;
    }

    static void keepIn(IWorkbenchPage page) {
        StartPageKeeper keeper = new StartPageKeeper(page);
        page.addPartListener(keeper);
        keeper.update();
    }

    @Override
    public void partOpened(IWorkbenchPartReference part) {
        Display.getCurrent().asyncExec(this::update);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Display.getCurrent().asyncExec(this::update);
    }

    private void update() {
        if (PlatformUI.getWorkbench().isClosing()) {
            return;
        }
        IEditorReference[] open = page.getEditorReferences();
        if (open.length > 1) {
            page.closeEditors(page.findEditors(null, StartPage.ID, IWorkbenchPage.MATCH_ID), false);
        } else if (open.length == 0) {
            try {
                page.openEditor(new StartPage.Input(), StartPage.ID);
            } catch (PartInitException failure) {
                ILog.of(StartPageKeeper.class).error("Cannot show the start page", failure);
            }
        }
    }
}
