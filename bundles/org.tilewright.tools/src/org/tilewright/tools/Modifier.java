package org.tilewright.tools;

/** A key that changes what a tool does while it is held. */
public enum Modifier {
    SHIFT,
    /** Command, on a Mac. */
    CONTROL,
    ALT
}
