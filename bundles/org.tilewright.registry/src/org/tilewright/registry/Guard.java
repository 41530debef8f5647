package org.tilewright.registry;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs elements' and observers' code so that a failure is reported and harms nothing else, and knows whose code is running. */
final class Guard {
    private static final System.Logger LOG = System.getLogger(UpdateRegistry.class.getName());

    @SuppressWarnings("ThreadLocalUsage") // An element of one canvas is no cause of marks on another.
    private final ThreadLocal<@Nullable UiElement> running = new ThreadLocal<>();

    private final List<UpdateObserver> observers;

    Guard(List<UpdateObserver> observers) {
        this.observers = observers;
    }

    /** The element whose code the calling thread is in. */
    @Nullable
    UiElement running() {
        return running.get();
    }

    /** Errors are caught too: one that ended the update would lose the marks of every element still waiting. */
    void run(UiElement element, Runnable code) {
        UiElement outer = running.get();
        running.set(element);
        try {
            code.run();
        } catch (Throwable failure) {
            report(nameOf(element) + " failed: " + failure, failure);
        } finally {
            running.set(outer);
        }
    }

    void report(String message, @Nullable Throwable cause) {
        LOG.log(System.Logger.Level.ERROR, message, cause);
        tell(observer -> observer.failed(message));
    }

    void tellMarked(UpdateQueue queue, UiElement element, @Nullable UiElement by) {
        tell(observer -> observer.marked(queue, element, by));
    }

    /** An observer's failure is only logged, since telling the observers of it might never end. */
    void tell(Consumer<UpdateObserver> news) {
        for (UpdateObserver observer : observers) {
            try {
                news.accept(observer);
            } catch (Throwable failure) {
                LOG.log(System.Logger.Level.ERROR, observer.getClass().getName() + " failed", failure);
            }
        }
    }

    /** An element that is broken may not even be able to name itself. */
    static String nameOf(UiElement element) {
        try {
            return element.toString();
        } catch (Throwable nameless) {
            return element.getClass().getName();
        }
    }
}
