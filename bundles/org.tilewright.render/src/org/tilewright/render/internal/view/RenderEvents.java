package org.tilewright.render.internal.view;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.Name;

/** What Flight Recorder sees of the renderers. */
public final class RenderEvents {
    private static final String CATEGORY = "Tilewright";

    private RenderEvents() {}

    /** A change is taken up: pages are marked, or parts of an instance buffer and a tile table are rewritten. */
    @Name("org.tilewright.Delta")
    @Category(CATEGORY)
    public static final class Delta extends Event {
        public int pages;
        public int chunks;
        public int instances;
        public int tileKinds;
    }

    /** Instances are laid out in their buffer, and cut into draws. */
    @Name("org.tilewright.Batch")
    @Category(CATEGORY)
    public static final class Batch extends Event {
        public int instances;
        public int draws;
    }

    /** A page, or the stale part of one, is composed. */
    @Name("org.tilewright.Page")
    @Category(CATEGORY)
    public static final class Page extends Event {
        public double scale;
        public long column;
        public long row;
        public int pixels;
    }
}
