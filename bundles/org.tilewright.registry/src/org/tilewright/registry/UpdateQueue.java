package org.tilewright.registry;

/** The queues of an {@link UpdateRegistry}, each of which is run through its own phases. */
public enum UpdateQueue {
    LAYOUT,
    /** For what has moved, appeared or changed its size. */
    CLIP,
    GRAPHIC;

    /** Not API. */
    public static UpdateQueue of(Phase phase) {
        return switch (phase) {
            case PRELAYOUT, LAYOUT, POST_LAYOUT -> LAYOUT;
            case CLIPPING -> CLIP;
            case PRE_RENDER, LATE_PRE_RENDER -> GRAPHIC;
        };
    }
}
