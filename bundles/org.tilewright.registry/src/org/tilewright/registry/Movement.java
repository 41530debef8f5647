package org.tilewright.registry;

/** What a scroll view does at the ends of its content. */
public enum Movement {
    /** It goes on. */
    FREE,
    /** It stops. */
    CLAMPED,
    /** It lets itself be dragged or flung a little further, and springs back. */
    ELASTIC
}
