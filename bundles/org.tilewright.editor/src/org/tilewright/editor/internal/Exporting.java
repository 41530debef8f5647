package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.Save;
import org.tilewright.documents.internal.ExportTargets;
import org.tilewright.documents.internal.ExportedFiles;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.TileMap;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.render.internal.MapImage;
import org.tilewright.render.internal.art.TileImages;

/** Exports a map as it is in the editor, on a worker. Use it on the UI thread. */
public final class Exporting {
    private final MapDocument document;
    private final MapStage stage;
    private final Shell shell;
    private final Formats formats = Services.get(Formats.class);
    private final MapFiles files = MapFiles.ofWorkbench();
    private final ExportedFiles exported;
    private final Set<Map.Entry<Path, List<Problem>>> reported = ConcurrentHashMap.newKeySet();

    Exporting(MapDocument document, MapStage stage, Shell shell) {
        this.document = document;
        this.stage = stage;
        this.shell = shell;
        Path state = Platform.getStateLocation(FrameworkUtil.getBundle(Exporting.class))
                .toPath();
        exported = new ExportedFiles(document.file(), state.resolve("exports"));
    }

    /** To the target that the map names. It asks for one if that cannot be written. */
    public void export() {
        target().ifPresentOrElse(this::start, this::exportAs);
    }

    /** The map remembers the target, as a step that can be undone. */
    public void exportAs() {
        Path proposal = target().orElseGet(() -> MapDialogs.renamed(
                document.file(), String.valueOf(document.file().getFileName()).endsWith(".tmj") ? ".lua" : ".tmj"));
        MapDialogs.askWhereToExport(shell, proposal).map(Documents::locate).ifPresent(target -> {
            try {
                document.requireExportable(target);
                stage.session().edit("Set Export Target", edit -> edit.change(map -> ExportTargets.with(map, target)));
                exported.allowReplacing(target);
                start(target);
            } catch (ProblemException refused) {
                Reports.showError("Cannot Export Map", target, refused);
            }
        });
    }

    public void exportAsImage() {
        ImageDialog dialog = new ImageDialog(shell, document, stage.scene().bounds());
        dialog.open();
        dialog.choice().ifPresent(choice -> draw(choice.image(), choice.file()));
    }

    /** Exports if the preferences say so and the map names a target. It waits, so call it on the worker that follows the save. */
    void afterSave() {
        if (Preferences.exportsOnSave()) {
            target().ifPresent(target -> await(begin(target), target));
        }
    }

    private Optional<Path> target() {
        return ExportTargets.of(document.map()).filter(file -> formats.canWrite(file, AssetKind.MAP));
    }

    private void start(Path target) {
        Save export = begin(target);
        inBackground(target, monitor -> await(export, target));
    }

    private static void inBackground(Path target, ICoreRunnable work) {
        Waiting.scheduleBeforeQuitting(Job.create("Exporting " + target.getFileName(), work));
    }

    private Save begin(Path target) {
        return document.export(target, Preferences.conversion(), exported.gateFor(target));
    }

    private void await(Save export, Path target) {
        Notice busy = new Notice("Exporting " + target.getFileName(), () -> 0, null);
        stage.notices().post(busy);
        try {
            List<Problem> leftOut = export.await();
            files.refreshAround(target);
            stage.notices().post(Notice.message("Exported " + target.getFileName()));
            // Every later export to the same file leaves out the same parts.
            if (reported.add(Map.entry(target, leftOut))) {
                Reports.showWarnings(
                        "Parts Left Out",
                        target.getFileName() + " is exported, but its format cannot hold all that the map has.",
                        leftOut);
            }
        } catch (ProblemException | InterruptedException | RuntimeException failure) {
            if (exported.wouldReplaceNewer(target)) {
                OneAtATime.run(PlatformUI.getWorkbench().getDisplay(), () -> offerToReplace(target));
            } else {
                Reports.showError("Cannot Export Map", target, failure);
            }
        } finally {
            stage.notices().withdraw(busy);
        }
    }

    private void offerToReplace(Path target) {
        if (!OpenEditors.showing(document).isEmpty() && FileQuestions.mayOverwriteExport(shell, target)) {
            exported.allowReplacing(target);
            start(target);
        }
    }

    private void draw(MapImage image, Path target) {
        TileMap map = document.map();

        SwtLettering lettering = new SwtLettering(shell.getDisplay());
        TileImages images = stage.scene().images();
        inBackground(target, monitor -> {
            AtomicReference<Double> done = new AtomicReference<>(0.0);
            Notice notice = new Notice("Exporting " + target.getFileName(), done::get, () -> monitor.setCanceled(true));
            stage.notices().post(notice);
            try {
                image.write(map, images, lettering, target, fraction -> {
                    done.set(fraction);
                    if (monitor.isCanceled()) {
                        throw new CancellationException();
                    }
                });
                files.refreshAround(target);
                stage.notices().post(Notice.message("Exported " + target.getFileName()));
            } catch (CancellationException cancelled) {
                stage.notices().post(Notice.message("The export was cancelled"));
            } catch (ProblemException | RuntimeException | OutOfMemoryError failure) {
                Reports.showError("Cannot Export Image", target, failure);
            } finally {
                stage.notices().withdraw(notice);
            }
        });
    }
}
