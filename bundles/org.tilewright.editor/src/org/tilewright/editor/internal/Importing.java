package org.tilewright.editor.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.documents.Conversion;
import org.tilewright.documents.Converter;
import org.tilewright.editor.MapEditors;
import org.tilewright.model.Progress;

/** Imports another editor's project on a worker, and opens the first of its maps. */
public final class Importing {
    private static final String TITLE = "Import";

    private final IWorkbenchWindow window;
    private final Display display;
    private final Converter converter = Services.get(Converter.class);

    public Importing(IWorkbenchWindow window) {
        this.window = window;
        display = window.getShell().getDisplay();
    }

    /** Asks for the project and for the world that it is to become. Use it on the UI thread. */
    public void start(Optional<Path> near) {
        MapDialogs.askWhatToImport(window.getShell(), converter.importers(), near)
                .ifPresent(project -> MapDialogs.askWhereToImport(window.getShell(), project)
                        .ifPresent(world -> schedule(project, world)));
    }

    private void schedule(Path project, Path world) {
        Job job = Job.create("Importing " + project.getFileName(), monitor -> {
            try (Converter.Plan plan = converter.plan(project, world, Conversion.PLAIN, Progress.IGNORED)) {
                if (!monitor.isCanceled() && mayReplace(plan.replaced())) {
                    Reports.showWarnings(
                            TITLE,
                            project.getFileName() + " is imported, but not all of it could be carried over.",
                            plan.write());
                    plan.maps().stream().findFirst().ifPresent(this::open);
                }
            } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                Reports.showError("Cannot Import", project, failure);
            }
        });
        job.setUser(true);
        job.schedule();
    }

    private boolean mayReplace(List<Path> files) {
        return files.isEmpty() || display.syncCall(() -> MapDialogs.mayReplace(window.getShell(), TITLE, files));
    }

    private void open(Path map) {
        OneAtATime.run(display, () -> MapEditors.open(window.getActivePage(), map));
    }
}
