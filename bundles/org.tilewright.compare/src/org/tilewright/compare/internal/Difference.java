package org.tilewright.compare.internal;

import org.tilewright.model.Region;

/**
 * One thing that differs between two versions.
 *
 * @param isWhole whether it is about a whole layer, object or tileset, and not a part of one
 * @param detail what it was and is, or "" if that is too much for a line
 * @param layerId as the newer version numbers it, or 0; likewise {@code objectId}
 */
public record Difference(
        Kind kind, boolean isWhole, String subject, String detail, int layerId, int objectId, Region cells) {
    /** As in: ~ Layer "Ground", name: "Floor" -> "Ground". */
    @Override
    public String toString() {
        return kind.sign + " " + subject + (detail.isEmpty() ? "" : ": " + detail);
    }

    /** What has become of it. */
    public enum Kind {
        ADDED('+'),
        REMOVED('-'),
        CHANGED('~');

        private final char sign;

        Kind(char sign) {
            this.sign = sign;
        }
    }
}
