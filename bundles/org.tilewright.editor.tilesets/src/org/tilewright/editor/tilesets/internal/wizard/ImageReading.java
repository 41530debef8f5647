package org.tilewright.editor.tilesets.internal.wizard;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Grid;
import org.tilewright.tools.internal.tilesets.ChosenImages;

/** Reads the images whose paths are being typed, on a worker, once the typing pauses. UI thread only. */
final class ImageReading {
    private static final int PAUSE_MILLIS = 200;

    private final Text field;
    private final Path folder;
    private final Optional<Grid> hint;
    private final Consumer<Outcome> listener;
    private Optional<Job> pending = Optional.empty();

    ImageReading(Text field, Path folder, Optional<Grid> hint, Consumer<Outcome> listener) {
        this.field = field;
        this.folder = folder;
        this.hint = hint;
        this.listener = listener;
    }

    boolean isPending() {
        return pending.isPresent();
    }

    /** After a change to the field. */
    void restart() {
        String text = field.getText();
        Display display = field.getDisplay();
        pending.ifPresent(Job::cancel);
        Job job = Job.createSystem("Reading images", monitor -> {
            Outcome outcome = read(text);
            display.asyncExec(() -> deliver(text, outcome));
        });
        pending = Optional.of(job);
        job.schedule(PAUSE_MILLIS);
    }

    /** Does not wait for a pause, and returns once the listener has heard. */
    void finish() {
        if (isPending()) {
            String text = field.getText();
            pending.ifPresent(Job::cancel);
            Waiting.forResult("Cannot Read Image", folder, () -> read(text))
                    .ifPresent(outcome -> deliver(text, outcome));
        }
    }

    private void deliver(String text, Outcome outcome) {
        if (isPending() && !field.isDisposed() && field.getText().equals(text)) {
            pending = Optional.empty();
            listener.accept(outcome);
        }
    }

    private Outcome read(String text) {
        try {
            List<Path> paths = ChosenImages.pathsIn(text, folder);
            return paths.isEmpty()
                    ? Outcome.NOTHING
                    : new Outcome(Optional.of(ChosenImages.read(paths, hint)), Optional.empty());
        } catch (ProblemException unreadable) {
            return Outcome.failed(unreadable.problem().file().getFileName() + ": "
                    + unreadable.problem().cause() + ".");
        } catch (InvalidPathException bad) {
            return Outcome.failed("That is not a path: " + bad.getReason() + ".");
        } catch (OutOfMemoryError tooLarge) {
            return Outcome.failed("The image does not fit in memory.");
        }
    }

    /** The images, or why there are none. */
    record Outcome(Optional<ChosenImages> images, Optional<String> failure) {
        static final Outcome NOTHING = new Outcome(Optional.empty(), Optional.empty());

        static Outcome failed(String why) {
            return new Outcome(Optional.empty(), Optional.of(why));
        }
    }
}
