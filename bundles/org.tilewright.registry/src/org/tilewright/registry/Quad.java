package org.tilewright.registry;

/**
 * Part of a bitmap, stretched over a rectangle and cut to another.
 *
 * @param part in the bitmap's pixels
 * @param place what the part is stretched over
 * @param shown how much of that place is drawn
 * @param tint straight ARGB, which the pixels are multiplied by
 */
public record Quad(Bitmap bitmap, Box part, Box place, Box shown, int tint) {
    /** Refuses here, where its maker can be named, a quad that would fail later and take the whole frame with it. */
    public Quad {
        if (part.isEmpty() || !new Box(0, 0, bitmap.width(), bitmap.height()).contains(part)) {
            throw new IllegalArgumentException(
                    part + " is no part of a bitmap of " + bitmap.width() + "x" + bitmap.height());
        }
        if (!shown.isEmpty() && !place.contains(shown)) {
            throw new IllegalArgumentException("A quad at " + place + " cannot show " + shown);
        }
    }

    public static Quad of(Bitmap bitmap, Box place, int tint) {
        return new Quad(bitmap, new Box(0, 0, bitmap.width(), bitmap.height()), place, place, tint);
    }

    /** This quad moved, then cut to {@code clip}, and with a second tint on top of its own. */
    public Quad placed(int right, int down, Box clip, int secondTint) {
        return new Quad(
                bitmap,
                part,
                place.movedBy(right, down),
                shown.movedBy(right, down).intersection(clip),
                secondTint == Argb.WHITE ? tint : Argb.multiply(tint, secondTint));
    }

    /** A quad that shrinks both ways is drawn smoothly. Any other takes the nearest pixel. Not API. */
    public boolean isReduced() {
        return place.width() < part.width() && place.height() < part.height();
    }
}
