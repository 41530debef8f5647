package org.tilewright.registry;

/** Arithmetic on colours packed as alpha, red, green, blue. */
public final class Argb {
    public static final int WHITE = 0xFFFF_FFFF;

    private static final int ALTERNATE_BYTES = 0x00FF_00FF;

    private Argb() {}

    public static int premultiply(int straight) {
        return scale(straight | 0xFF00_0000, straight >>> 24);
    }

    /** Not API. */
    public static int unpremultiply(int colour) {
        int alpha = colour >>> 24;
        if (alpha == 0 || alpha == 0xFF) {
            return colour;
        }
        int straight = alpha << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            straight |= Math.min(0xFF, (((colour >> shift) & 0xFF) * 0xFF + alpha / 2) / alpha) << shift;
        }
        return straight;
    }

    /** Multiplies every channel by {@code factor}/255. Not API. */
    public static int scale(int colour, int factor) {
        int redBlue = (colour & ALTERNATE_BYTES) * factor + 0x0080_0080;
        int alphaGreen = ((colour >>> 8) & ALTERNATE_BYTES) * factor + 0x0080_0080;
        redBlue = ((redBlue + ((redBlue >>> 8) & ALTERNATE_BYTES)) >>> 8) & ALTERNATE_BYTES;
        alphaGreen = (alphaGreen + ((alphaGreen >>> 8) & ALTERNATE_BYTES)) & ~ALTERNATE_BYTES;
        return alphaGreen | redBlue;
    }

    /** Multiplies a premultiplied colour by {@code factor}, but by no more than makes it opaque. Not API. */
    public static int strengthen(int colour, double factor) {
        double allowed = Math.min(factor, 255.0 / Math.max(1, colour >>> 24));
        int result = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            result |= (int) (((colour >>> shift) & 0xFF) * allowed + 0.5) << shift;
        }
        return result;
    }

    /** Multiplies channel by channel. Not API. */
    public static int multiply(int colour, int tint) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= ((((colour >>> shift) & 0xFF) * ((tint >>> shift) & 0xFF) + 127) / 0xFF) << shift;
        }
        return product;
    }

    /** Lays one premultiplied colour over another. Not API. */
    public static int over(int source, int backdrop) {
        return source + scale(backdrop, 0xFF - (source >>> 24));
    }

    /** The colour that lies {@code share}/256 of the way from one to the other. */
    public static int mix(int from, int to, int share) {
        int redBlue = (from & ALTERNATE_BYTES) * (256 - share) + (to & ALTERNATE_BYTES) * share;
        int alphaGreen = ((from >>> 8) & ALTERNATE_BYTES) * (256 - share) + ((to >>> 8) & ALTERNATE_BYTES) * share;
        return (alphaGreen & ~ALTERNATE_BYTES) | ((redBlue >>> 8) & ALTERNATE_BYTES);
    }
}
