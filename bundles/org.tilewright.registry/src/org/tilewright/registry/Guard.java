package org.tilewright.registry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs elements' code so that a failure is reported and harms nothing else, and knows whose code is running. */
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

    void run(UiElement element, Runnable code) {
        UiElement outer = running.get();
        running.set(element);
        try {
            code.run();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            report(nameOf(element) + " failed: " + failure, failure);
        } finally {
            running.set(outer);
        }
    }

    void report(String message, @Nullable Throwable cause) {
        LOG.log(System.Logger.Level.ERROR, message, cause);
        observers.forEach(observer -> observer.failed(message));
    }

    /** An element that is broken may not even be able to name itself. */
    static String nameOf(UiElement element) {
        try {
            return element.toString();
        } catch (RuntimeException nameless) {
            return element.getClass().getName();
        }
    }
}
