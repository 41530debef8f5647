package org.tilewright.editor.internal.commands;

/** Handles one of several commands for the map in front. */
public abstract class ActionHandler<A extends Enum<A>> extends MapHandler {
    private final Class<A> actions;

    protected ActionHandler(Class<A> actions) {
        this.actions = actions;
    }

    protected final A action() {
        return action(actions);
    }
}
