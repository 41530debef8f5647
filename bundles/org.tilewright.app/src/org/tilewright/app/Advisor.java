package org.tilewright.app;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.formats.ProblemException;

/** Sets up the workbench, and opens the maps that were named, or else the example. */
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
    public void postStartup() {
        extensions = new ExtensionHost();
        IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
        try {
            for (Path file : files.isEmpty() ? List.of(Example.writableCopy()) : files) {
                MapEditors.open(window.getActivePage(), file);
            }
        } catch (ProblemException failure) {
            MessageDialog.openError(window.getShell(), "Cannot Copy the Example", failure.getMessage());
        }
        requests.serve();
    }

    @Override
    public void postShutdown() {
        requests.close();
        if (extensions != null) {
            extensions.close();
        }
    }
}
