package org.tilewright.editor.internal.commands;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** A command that acts on something of the editor in front, and is disabled while there is none. */
public abstract class FrontHandler<T> extends AbstractHandler implements IExecutableExtension {
    private final Function<@Nullable IWorkbenchWindow, Optional<T>> front;

    private String actionName = "";

    protected FrontHandler(Function<@Nullable IWorkbenchWindow, Optional<T>> front) {
        this.front = front;
    }

    @Override
    public final @Nullable Object execute(ExecutionEvent event) {
        front.apply(HandlerUtil.getActiveWorkbenchWindow(event)).ifPresent(subject -> execute(subject, event));
        return null;
    }

    @Override
    public final void setEnabled(@Nullable Object evaluationContext) {
        setBaseEnabled(inFront().filter(this::appliesTo).isPresent());
    }

    @Override
    public final void setInitializationData(IConfigurationElement element, String attribute, @Nullable Object data) {
        actionName = String.valueOf(data);
    }

    /** For a class that handles several commands. In plugin.xml, a colon and the action's name follow the class's name. */
    protected final <A extends Enum<A>> A action(Class<A> actions) {
        return Enum.valueOf(actions, actionName);
    }

    protected abstract void execute(T subject, ExecutionEvent event);

    protected boolean appliesTo(T subject) {
        return true;
    }

    protected final Optional<T> inFront() {
        return front.apply(PlatformUI.getWorkbench().getActiveWorkbenchWindow());
    }
}
