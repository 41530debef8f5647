package org.tilewright.app;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Reports;

/** Sets up the workbench, which restores its last tabs, and opens the maps that were named. */
final class Advisor extends WorkbenchAdvisor {
    private final List<Path> files;
    private final OpenRequests requests;
    private @Nullable ExtensionHost extensions;

    Advisor(List<Path> files, OpenRequests requests) {
        this.files = files;
        this.requests = requests;
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return "org.tilewright.app.perspective";
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer window) {
        return new WindowAdvisor(window);
    }

    @Override
    public void initialize(IWorkbenchConfigurer workbench) {
        workbench.setSaveAndRestore(true);
    }

    /** Before the tabs and panels that may need extensions are restored. */
    @Override
    public void preStartup() {
        extensions = new ExtensionHost();
    }

    @Override
    public void postStartup() {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
        IWorkbenchPage page = window.getActivePage();
        page.closeEditors(
                Arrays.stream(page.getEditorReferences())
                        .filter(Advisor::isGone)
                        .toArray(IEditorReference[]::new),
                false);
        FileHistory.keepFor(window);
        DialogKeys.guardIn(window.getWorkbench());
        files.forEach(file -> MapEditors.open(page, file));
        StartPageKeeper.keepIn(page);
        requests.serve();
    }

    @Override
    public void postShutdown() {
        requests.close();
        if (extensions != null) {
            extensions.close();
        }
    }

    @Override
    public void eventLoopException(Throwable failure) {
        if (Reports.isOutOfMemory(failure)) {
            Reports.showOutOfMemory();
        } else {
            super.eventLoopException(failure);
        }
    }

    private static boolean isGone(IEditorReference tab) {
        try {
            return !tab.getEditorInput().exists();
        } catch (PartInitException unknownInput) {
            return true;
        }
    }
}
