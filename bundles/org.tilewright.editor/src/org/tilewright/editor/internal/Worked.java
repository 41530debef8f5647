package org.tilewright.editor.internal;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/** Works out a value for a widget on a worker. Only the answer to the latest question arrives. Use it on the UI thread. */
public final class Worked<T> {
    private final Job job;
    private volatile @Nullable Supplier<T> latest;

    public Worked(Widget owner, String name, Consumer<T> taker) {
        Display display = owner.getDisplay();
        job = Job.createSystem(name, monitor -> {
            Supplier<T> work = Objects.requireNonNull(latest);
            T value = work.get();
            new DisplayOwner(display).execute(() -> {
                if (!owner.isDisposed() && work.equals(latest)) {
                    taker.accept(value);
                }
            });
        });
    }

    public void start(Supplier<T> work) {
        latest = work;
        job.schedule();
    }
}
