package org.tilewright.model.internal;

/** Puts counts into words. */
public final class Counts {
    private Counts() {}

    /** As in "1 file" and "2 files". */
    public static String of(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
