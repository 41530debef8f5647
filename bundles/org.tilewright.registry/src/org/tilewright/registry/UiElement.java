package org.tilewright.registry;

/** Anything that an {@link UpdateRegistry} can rebuild. Elements are told apart by identity. */
public interface UiElement {
    /** Called for the three layout phases if queued for layout, and for the two others if queued as a graphic. */
    void rebuild(Phase phase);

    /** The number of ancestors. Layout runs shallowest first. */
    default int depth() {
        return 0;
    }
}
