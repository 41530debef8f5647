package org.tilewright.editor.internal.views;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.editor.Panel;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Contributions;
import org.tilewright.model.internal.Listeners;

/** The installed panels. */
@Component(service = Panels.class)
public final class Panels {
    private final List<Panel> panels = new CopyOnWriteArrayList<>();
    private final Listeners<Panel> removals = new Listeners<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addPanel(Panel panel) {
        Contributions.requireAnswers(panel, panel.id(), panel.name(), panel.icon());
        panels.add(panel);
    }

    public void removePanel(Panel panel) {
        panels.remove(panel);
        removals.fire(panel);
    }

    /** By name. */
    List<Panel> all() {
        return panels.stream().sorted(Comparator.comparing(Panel::name)).toList();
    }

    /** The listener hears on any thread. */
    Subscription onRemoval(Consumer<Panel> listener) {
        return removals.add(listener);
    }
}
