package org.tilewright.tools;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.internal.maps.LayerStack;
import org.tilewright.tools.internal.objects.ObjectEdits;

/** The selected objects of one view of a map. It follows the map as objects go, and is no undo step of its own. */
public final class ObjectChoice {
    private final Accelerator accelerator;
    private final LayerChoice layers;
    private final Listeners<Set<Integer>> listeners = new Listeners<>();
    private volatile Set<Integer> ids = Set.of();

    ObjectChoice(Accelerator accelerator, LayerChoice layers) {
        this.accelerator = accelerator;
        this.layers = layers;
    }

    /** In the order of the map. Any thread. */
    public Set<Integer> ids() {
        return ids;
    }

    /** The listener hears on the thread that owns the map's accelerator. */
    public Subscription onChange(Consumer<Set<Integer>> listener) {
        return listeners.add(listener);
    }

    /** Ids that the map lacks are ignored. Unless the current layer has one of the objects, one that does becomes current. */
    public void select(Collection<Integer> chosen) {
        List<ObjectLayer> holders = ObjectEdits.layersHolding(accelerator.map(), Set.copyOf(chosen));
        if (!holders.isEmpty()
                && layers.current()
                        .filter(layer -> LayerStack.idsOf(holders).contains(layer.id()))
                        .isEmpty()) {
            layers.select(holders.get(holders.size() - 1).id());
        }
        mark(chosen);
    }

    /** Makes the choice a part of an undo step, as for objects that the step adds. Any thread. */
    public void select(Transaction edit, Collection<Integer> chosen) {
        Set<Integer> earlier = ids;
        edit.alongside(() -> select(chosen), () -> select(earlier));
    }

    /** As {@link #select(Collection)}, but the current layer stays, so that a drag may go on. Not API. */
    public void mark(Collection<Integer> chosen) {
        Set<Integer> present = new LinkedHashSet<>();
        ObjectEdits.find(accelerator.map(), Set.copyOf(chosen)).forEach(object -> present.add(object.id()));
        if (!present.equals(ids)) {
            ids = Collections.unmodifiableSet(present);
            listeners.fire(ids);
        }
    }
}
