package org.tilewright.tools.internal;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Contributions;
import org.tilewright.model.internal.Listeners;
import org.tilewright.tools.Tool;

/** The installed tools. */
@Component(service = Tools.class)
public final class Tools {
    private final List<Tool> tools = new CopyOnWriteArrayList<>();
    private final Listeners<Tools> listeners = new Listeners<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addTool(Tool tool) {
        Contributions.requireAnswers(tool, tool.id(), tool.name(), tool.icon(), tool.order(), tool.usesStamp());
        tools.add(tool);
        listeners.fire(this);
    }

    public void removeTool(Tool tool) {
        tools.remove(tool);
        listeners.fire(this);
    }

    /** The listener hears, on any thread, when a tool comes or goes. */
    public Subscription onChange(Consumer<Tools> listener) {
        return listeners.add(listener);
    }

    /** Those of the tools that are installed now and pass the test. */
    public Tools only(Predicate<Tool> wanted) {
        Tools some = new Tools();
        tools.stream().filter(wanted).forEach(some::addTool);
        return some;
    }

    public List<Tool> all() {
        return tools.stream().sorted(Comparator.comparingInt(Tool::order)).toList();
    }
}
