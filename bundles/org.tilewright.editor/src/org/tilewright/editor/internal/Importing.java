package org.tilewright.editor.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.documents.Conversion;
import org.tilewright.documents.Converter;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;

/** Imports another editor's project on a worker, then reloads those of its maps that are open, or opens the first. */
public final class Importing {
    private final IWorkbenchWindow window;
    private final Display display;
    private final MapFiles workspace = MapFiles.ofWorkbench();
    private final Converter converter = Services.get(Converter.class);

    public Importing(IWorkbenchWindow window) {
        this.window = window;
        display = window.getShell().getDisplay();
    }

    /** Asks for the project and for the world that it is to become. Use it on the UI thread. */
    public void start(Optional<Path> near) {
        MapDialogs.askWhatToImport(window.getShell(), converter.importers(), near)
                .ifPresent(this::startWith);
    }

    private void startWith(Path project) {
        if (Services.get(Formats.class).importerFor(project).isPresent()) {
            MapDialogs.askWhereToImport(window.getShell(), project).ifPresent(world -> schedule(project, world));
            return;
        }
        String extensions = converter.importers().stream()
                .flatMap(importer -> importer.extensions().stream())
                .collect(Collectors.joining(", ."));
        String cause = "Only ." + extensions + " files can be imported. File > Open takes Tiled's maps.";
        Reports.showError("Cannot Import", project, new ProblemException(project, 0, cause));
    }

    private void schedule(Path project, Path world) {
        Job job = Job.create("Importing " + project.getFileName(), monitor -> {
            try (Converter.Plan plan = converter.plan(project, world, Conversion.PLAIN, Progress.IGNORED)) {
                if (!monitor.isCanceled() && mayReplace(plan.replaced())) {
                    Reports.showWarnings(
                            "Import",
                            project.getFileName() + " is imported, but not all of it could be carried over.",
                            plan.write());
                    workspace.refreshAround(world);
                    List<Path> maps = plan.maps();
                    OneAtATime.run(display, () -> show(maps));
                }
            } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError failure) {
                Reports.showError("Cannot Import", project, failure);
            }
        });
        job.setUser(true);
        job.schedule();
    }

    private boolean mayReplace(List<Path> files) {
        return files.isEmpty()
                || display.syncCall(() -> MapDialogs.mayReplace(
                        window.getShell(),
                        "Replace Files",
                        files,
                        new ReplacedEditors(window.getActivePage(), files).unsaved()));
    }

    private void show(List<Path> maps) {
        ReplacedEditors replaced = new ReplacedEditors(window.getActivePage(), maps);
        if (replaced.isEmpty()) {
            maps.stream().findFirst().ifPresent(first -> MapEditors.open(window.getActivePage(), first));
        } else {
            replaced.reload();
        }
    }
}
