package org.tilewright.editor.internal.commands;

import java.util.Objects;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.jspecify.annotations.Nullable;

/** Handles one of several commands. In plugin.xml, a colon and the name of its action follow the class's name. */
public abstract class ActionHandler<A extends Enum<A>> extends MapHandler implements IExecutableExtension {
    private final Class<A> actions;
    private @Nullable A action;

    protected ActionHandler(Class<A> actions) {
        this.actions = actions;
    }

    @Override
    public final void setInitializationData(IConfigurationElement element, String attribute, Object data) {
        action = Enum.valueOf(actions, (String) data);
    }

    protected final A action() {
        return Objects.requireNonNull(action);
    }
}
