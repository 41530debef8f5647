package org.tilewright.rules.internal.automap;

import org.tilewright.formats.ProblemException;
import org.tilewright.model.TileRect;

/** What a rule map sets for all its rules, and its options rectangles for some. */
record RuleOptions(
        double probability,
        int modX,
        int modY,
        int offsetX,
        int offsetY,
        boolean disabled,
        boolean noOverlap,
        boolean ignoreLock) {
    static final RuleOptions USUAL = new RuleOptions(1, 1, 1, 0, 0, false, false, false);

    RuleOptions under(Options set) throws ProblemException {
        return new RuleOptions(
                set.number("Probability", probability),
                Math.max(1, (int) set.number("ModX", modX)),
                Math.max(1, (int) set.number("ModY", modY)),
                (int) set.number("OffsetX", offsetX),
                (int) set.number("OffsetY", offsetY),
                set.flag(disabled, "Disabled"),
                set.flag(noOverlap, "NoOverlappingRules", "NoOverlappingOutput"),
                set.flag(ignoreLock, "IgnoreLock"));
    }

    /** {@code first} is where a scan of the whole map starts. */
    boolean isDue(int x, int y, TileRect first) {
        return Math.floorMod(x - first.x() - (first.x() + offsetX) % modX, modX) == 0
                && Math.floorMod(y - first.y() - (first.y() + offsetY) % modY, modY) == 0;
    }
}
