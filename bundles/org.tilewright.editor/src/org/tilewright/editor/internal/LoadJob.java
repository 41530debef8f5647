package org.tilewright.editor.internal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.internal.Heap;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;

/** Reads a map and its images on a worker, then reports to a receiver on the UI thread. */
final class LoadJob extends Job {
    private final MapFile file;
    private final Display display;
    private final Receiver receiver;
    private final Documents documents = Services.get(Documents.class);
    private final TileCache cache = Services.get(TileCache.class);
    private final Settings settings = Preferences.accelerator();
    private int percentDone;

    LoadJob(MapFile file, Display display, Receiver receiver) {
        super("Opening " + file.path().getFileName());
        this.file = file;
        this.display = display;
        this.receiver = receiver;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        KnownFile before = KnownFile.unread(file.path());
        MapDocument unclaimed = null;
        try {
            MapDocument document =
                    documents.open(file.path(), new DisplayOwner(display), settings, done -> report(done, monitor));
            unclaimed = document;
            List<Problem> warnings = new CopyOnWriteArrayList<>(document.warnings());
            cache.keepIn(Platform.getStateLocation(FrameworkUtil.getBundle(LoadJob.class))
                    .toPath()
                    .resolve("tiles"));
            TileImages images = cache.images(warnings::add);
            Scene scene = Scene.of(document.map(), images, new SwtLettering(display))
                    .coloured(documents.projects().projectFor(document.file()).classColours());
            images.preload(document.map());
            List<Problem> unmarked = file.mark(warnings, MapFile.Severity.WARNING) ? List.of() : warnings;
            OneAtATime.run(display, () -> receiver.loaded(document, scene, unmarked));
            unclaimed = null;
        } catch (CancellationException cancelled) {
            OneAtATime.run(display, receiver::gaveUp);
        } catch (ProblemException failure) {
            Optional<AssetKind> other = NotAMap.kindOf(Services.get(Formats.class), file.path());
            if (other.isPresent()) {
                OneAtATime.run(display, () -> receiver.found(other.get()));
                return Status.OK_STATUS;
            }
            ProblemException explained = NotAMap.explain(Services.get(Formats.class), file.path(), failure);
            file.mark(List.of(explained.problem()), MapFile.Severity.ERROR);
            fail(explained, before);
        } catch (RuntimeException | LinkageError | OutOfMemoryError failure) {
            fail(failure, before);
        } finally {
            if (unclaimed != null) {
                unclaimed.close();
            }
        }
        return Status.OK_STATUS;
    }

    private void fail(Throwable failure, KnownFile unreadable) {
        OneAtATime.run(display, () -> receiver.failed(failure, unreadable));
    }

    private void report(double done, IProgressMonitor monitor) {
        if (monitor.isCanceled()) {
            throw new CancellationException();
        }
        Heap.OURS.requireRoom();
        int percent = (int) (done * 100);
        if (percent != percentDone) {
            percentDone = percent;
            display.asyncExec(() -> receiver.progressed(percent));
        }
    }

    /** Hears how loading goes, perhaps after its widgets are gone. */
    interface Receiver {
        void progressed(int percent);

        /** The receiver closes the document, and shows the warnings. */
        void loaded(MapDocument document, Scene scene, List<Problem> warnings);

        /** The user cancelled. */
        void gaveUp();

        /** The file is named as a map may be, and holds something else. */
        void found(AssetKind kind);

        void failed(Throwable failure, KnownFile unreadable);
    }
}
