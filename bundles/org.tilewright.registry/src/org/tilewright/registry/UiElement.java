package org.tilewright.registry;

import org.jspecify.annotations.Nullable;

/**
 * Anything that an {@link UpdateRegistry} can rebuild. Elements are told apart by identity, and named by
 * {@code toString} in reports.
 */
public interface UiElement {
    /** Called for each phase of the queue that the element is in. */
    void rebuild(Phase phase);

    /** Layout runs for elements with the fewest ancestors first. Any thread may ask. */
    default @Nullable UiElement parent() {
        return null;
    }

    /** A destroyed element gets no more phases, only its completion calls. Any thread may ask. */
    default boolean isDestroyed() {
        return false;
    }

    /** Called once when layout has settled. A layout mark made here is for the next frame, which suits animation. */
    default void layoutComplete() {}

    /** Called once after {@link Phase#LATE_PRE_RENDER}. */
    default void graphicComplete() {}

    /** Whether this is {@code other} or one of its descendants. */
    @SuppressWarnings("ReferenceEquality")
    default boolean isWithin(UiElement other) {
        UiElement element = this;
        while (element != null && element != other) {
            element = element.parent();
        }
        return element != null;
    }
}
