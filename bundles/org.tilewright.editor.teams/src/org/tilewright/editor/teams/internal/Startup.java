package org.tilewright.editor.teams.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.journals.Journals;
import org.tilewright.documents.internal.journals.LostWork;
import org.tilewright.documents.internal.versions.Resolutions;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.OneAtATime;
import org.tilewright.editor.internal.Reports;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Views;

/** Starts the journals and the watch for conflicts, in the standalone editor and in an IDE. */
public final class Startup implements IStartup {
    @Override
    public void earlyStartup() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        Display display = workbench.getDisplay();
        Path folder = Platform.getStateLocation(FrameworkUtil.getBundle(Startup.class))
                .toPath()
                .resolve("journals");
        Journals journals = new Journals(
                display.syncCall(() -> Services.get(Documents.class)),
                folder,
                problem -> Reports.showError("Recovery", problem));
        workbench.addWorkbenchListener(new IWorkbenchListener() {
            @Override
            public boolean preShutdown(IWorkbench closing, boolean forced) {
                // A forced end closes the editors without asking.
                if (forced) {
                    journals.abandon();
                }
                return true;
            }

            @Override
            public void postShutdown(IWorkbench closed) {}
        });
        Resolutions resolutions = display.syncCall(() -> Services.get(Resolutions.class));
        resolutions.onFailure(problem -> Reports.showError("Conflicts", problem));
        resolutions.onArrival(resolution -> OneAtATime.afterDialogs(
                display, () -> page().ifPresent(page -> Views.reveal(page, MapEditors.CONFLICTS_VIEW_ID))));
        resolutions.lookLater();
        List<LostWork> lost = journals.lostWork();
        if (!lost.isEmpty()) {
            OneAtATime.afterDialogs(
                    display, () -> page().ifPresent(page -> new Recovery(page, journals, resolutions).offer(lost)));
        }
    }

    private static Optional<IWorkbenchPage> page() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        return Stream.concat(
                        Stream.ofNullable(workbench.getActiveWorkbenchWindow()),
                        Stream.of(workbench.getWorkbenchWindows()))
                .findFirst()
                .map(IWorkbenchWindow::getActivePage);
    }
}
