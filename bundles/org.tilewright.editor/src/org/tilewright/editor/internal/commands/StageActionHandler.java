package org.tilewright.editor.internal.commands;

/** Handles one of several commands for the stage in front. */
public abstract class StageActionHandler<A extends Enum<A>> extends StageHandler {
    private final Class<A> actions;

    protected StageActionHandler(Class<A> actions) {
        this.actions = actions;
    }

    protected final A action() {
        return action(actions);
    }
}
