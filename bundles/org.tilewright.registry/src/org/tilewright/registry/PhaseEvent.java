package org.tilewright.registry;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.Name;

/** What Flight Recorder sees of one phase of an update. */
@Name("org.tilewright.UiPhase")
@Category("Tilewright")
final class PhaseEvent extends Event {
    public String phase = "";
    public int elements;
}
