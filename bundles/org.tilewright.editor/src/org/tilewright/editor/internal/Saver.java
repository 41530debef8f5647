package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.Save;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;

/** Saves one editor's document on a worker, and tells the user how it went. Use it on the UI thread. */
public final class Saver {
    private static final int MESSAGE_MILLIS = 4000;

    private final MapDocument document;
    private final IEditorSite site;
    private final Supplier<MapFile> file;
    private final Exporting exporting;
    private final Runnable stateChanged;
    private final IStatusLineManager status;
    private final Runnable clearMessage;
    private final Set<Map.Entry<Path, List<Problem>>> reported = ConcurrentHashMap.newKeySet();
    private final Queue<Runnable> questions = new ConcurrentLinkedQueue<>();
    private @Nullable Job latest;
    private boolean awaited;

    /** {@code stateChanged} runs whenever the document's file or dirty state may have changed. */
    Saver(MapDocument document, IEditorSite site, Supplier<MapFile> file, Exporting exporting, Runnable stateChanged) {
        this.exporting = exporting;
        this.document = document;
        this.site = site;
        this.file = file;
        this.stateChanged = stateChanged;
        status = site.getActionBars().getStatusLineManager();
        clearMessage = () -> status.setMessage(null);
    }

    /** Returns at once; editing goes on while the file is written. */
    public void save() {
        follow(document.save(file.get()), document.file(), this::save);
    }

    void saveAs() {
        MapDialogs.askWhereToWrite(site.getShell(), "Save Map As", AssetKind.MAP, document.file())
                .ifPresent(this::saveTo);
    }

    /**
     * Keeps the window drawn until every save has ended, or the user stops waiting for one that a workspace holds up. A save
     * that would replace a newer file ends only with the user's answer, so that closing can go on after it.
     */
    void waitForSaves() {
        awaited = true;
        try {
            do {
                if (latest != null && latest.getState() != Job.NONE) {
                    Waiting.forEnd(latest);
                    stateChanged.run();
                }
            } while (askNext());
        } finally {
            awaited = false;
        }
    }

    /** Returns whether there was a question. */
    private boolean askNext() {
        Runnable question = questions.poll();
        if (question != null) {
            question.run();
        }
        return question != null;
    }

    private void saveTo(Path target) {
        follow(document.saveAs(target, MapFiles.ofWorkbench().at(target)), target, () -> saveTo(target));
    }

    /** {@code again} repeats the save, once the user has agreed to replace a newer file. */
    private void follow(Save save, Path target, Runnable again) {
        Display display = site.getShell().getDisplay();
        String name = String.valueOf(target.getFileName());
        display.timerExec(-1, clearMessage);
        status.setMessage("Saving " + name + "…");
        latest = Job.create("Saving " + name, monitor -> {
            boolean saved = succeeds(save, target, again);
            String outcome = (saved ? "Saved " : "Did not save ") + name;
            display.asyncExec(() -> {
                status.setMessage(outcome);
                display.timerExec(MESSAGE_MILLIS, clearMessage);
                stateChanged.run();
            });
            if (saved) {
                exporting.afterSave();
            }
        });
        Waiting.scheduleBeforeQuitting(latest);
        stateChanged.run();
    }

    private boolean succeeds(Save save, Path target, Runnable again) {
        try {
            List<Problem> leftOut = save.await();
            // Every later save to the same file leaves out the same parts.
            if (reported.add(Map.entry(Documents.locate(target), leftOut))) {
                Reports.showWarnings(
                        "Parts Left Out",
                        target.getFileName() + " is saved, but its format cannot hold all that the map had.",
                        leftOut);
            }
            return true;
        } catch (ProblemException | InterruptedException | RuntimeException failure) {
            if (document.knownFile().wouldReplaceNewer(target)) {
                questions.add(() -> offerToReplace(target, again));
                OneAtATime.run(PlatformUI.getWorkbench().getDisplay(), () -> {
                    if (!awaited) {
                        askNext();
                    }
                });
            } else {
                Reports.showError("Cannot Save Map", target, failure);
            }
            return false;
        }
    }

    private void offerToReplace(Path target, Runnable again) {
        if (!OpenEditors.showing(document).isEmpty() && FileQuestions.mayOverwrite(site.getShell(), target)) {
            document.knownFile().allowReplacing();
            again.run();
        }
    }
}
