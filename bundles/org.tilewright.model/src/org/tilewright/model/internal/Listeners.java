package org.tilewright.model.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.tilewright.model.Subscription;

/** Listeners to one kind of event. Any thread. One that throws is logged and the others still hear the event. */
public final class Listeners<E> {
    private static final System.Logger LOG = System.getLogger(Listeners.class.getName());

    private final List<Consumer<E>> listeners = new CopyOnWriteArrayList<>();

    public Subscription add(Consumer<E> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public void fire(E event) {
        for (Consumer<E> listener : listeners) {
            try {
                listener.accept(event);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
                LOG.log(System.Logger.Level.ERROR, "A listener failed: " + listener, failure);
            }
        }
    }
}
