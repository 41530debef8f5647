package org.tilewright.registry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches an {@link UpdateRegistry} at work. It must not keep the lists that it is given. A failure is logged. Not API. */
public interface UpdateObserver {
    /** On the thread that marks. {@code by} is the element whose code is running there. */
    default void marked(UpdateQueue queue, UiElement element, @Nullable UiElement by) {}

    /** On the thread that calls {@link UpdateRegistry#requestFrame}. */
    default void frameRequested() {}

    /** The layout phases may run several times in one update. A phase with no elements does not run. */
    default void ran(Phase phase, List<UiElement> elements, long nanos) {}

    /** An element threw, or layout did not settle. The log has been told too. */
    default void failed(String message) {}
}
