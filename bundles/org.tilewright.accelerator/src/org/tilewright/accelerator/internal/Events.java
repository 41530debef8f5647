package org.tilewright.accelerator.internal;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.Name;

/** What Flight Recorder sees of an accelerator. */
public final class Events {
    private static final String CATEGORY = "Tilewright";

    private Events() {}

    /** Queued edits are grouped by chunk. */
    @Name("org.tilewright.Drain")
    @Category(CATEGORY)
    public static final class Drain extends Event {
        public int edits;
        public int chunks;
    }

    /** One layer's patches are applied. A chunk that is read but comes out equal is not written. */
    @Name("org.tilewright.Patch")
    @Category(CATEGORY)
    public static final class Patch extends Event {
        public int layer;
        public int chunksRead;
        public int chunksWritten;
        /** Those of the chunks read whose cells had to be visited. */
        public int chunksUnpacked;
    }

    /** A change is recorded and told to the listeners. */
    @Name("org.tilewright.Commit")
    @Category(CATEGORY)
    public static final class Commit extends Event {
        public String step = "";
    }

    /** Regions of 8x8 chunks of one layer are indexed. */
    @Name("org.tilewright.Index")
    @Category(CATEGORY)
    public static final class Index extends Event {
        public int layer;
        public int regions;
    }
}
