package org.tilewright.registry;

/** The steps of one update, in order. Every queued element finishes a phase before the next one begins. */
public enum Phase {
    PRELAYOUT,
    LAYOUT,
    POST_LAYOUT,
    CLIPPING,
    PRE_RENDER,
    LATE_PRE_RENDER
}
