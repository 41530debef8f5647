package org.tilewright.tools.internal.selecting;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Layer;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.ActiveSelection;
import org.tilewright.tools.EditSession;

/** Publishes the selection of the session that the editor has in front. */
@Component(service = {ActiveSelection.class, FrontSelection.class})
public final class FrontSelection implements ActiveSelection {
    private final Listeners<Optional<Selected>> listeners = new Listeners<>();
    private List<Subscription> subscriptions = List.of();
    private volatile Optional<Selected> current = Optional.empty();

    /** In place of the last one, on the thread that owns both. */
    public void follow(Optional<EditSession> front) {
        subscriptions.forEach(Subscription::close);
        subscriptions = front.map(session -> List.of(
                        session.selection().onChange(cells -> publish(front)),
                        session.objects().onChange(ids -> publish(front)),
                        session.onChoice(unused -> publish(front))))
                .orElse(List.of());
        publish(front);
    }

    @Override
    public Optional<Selected> get() {
        return current;
    }

    @Override
    public Subscription onChange(Consumer<Optional<Selected>> listener) {
        return listeners.add(listener);
    }

    private void publish(Optional<EditSession> front) {
        Optional<Selected> next = front.map(session -> new Selected(
                session,
                session.selection().cells(),
                session.layers().selected().stream().map(Layer::id).toList(),
                session.objects().ids()));
        if (!next.equals(current)) {
            current = next;
            listeners.fire(next);
        }
    }
}
