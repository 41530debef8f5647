package org.tilewright.tools.internal;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
    private final Listeners<Tools> listeners = new Listeners<>();

    private volatile List<Tool> tools = List.of();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addTool(Tool tool) {
        Contributions.requireAnswers(tool, tool.id(), tool.name(), tool.icon(), tool.order(), tool.usesStamp());
        change(all -> Stream.concat(all, Stream.of(tool)).sorted(Comparator.comparingInt(Tool::order)));
    }

    public void removeTool(Tool tool) {
        change(all -> all.filter(each -> !each.equals(tool)));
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

    /** In their order. */
    public List<Tool> all() {
        return tools;
    }

    private void change(UnaryOperator<Stream<Tool>> change) {
        synchronized (this) {
            tools = change.apply(tools.stream()).toList();
        }
        listeners.fire(this);
    }
}
