package org.tilewright.render.internal;

import org.tilewright.model.BlendMode;
import org.tilewright.registry.Argb;

/** The blend modes, as SVG compositing defines them. Pixels are premultiplied. */
final class Blending {
    private Blending() {}

    static int blend(BlendMode mode, int source, int backdrop) {
        if (mode == BlendMode.NORMAL || source == 0 || backdrop == 0) {
            return Argb.over(source, backdrop);
        }
        double sourceAlpha = channel(source, 24);
        double backdropAlpha = channel(backdrop, 24);
        double both = sourceAlpha * backdropAlpha;
        int alpha = toByte(sourceAlpha + backdropAlpha - (mode == BlendMode.ADD ? 0 : both));
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            double s = channel(source, shift);
            double d = channel(backdrop, shift);
            double mixed = mode == BlendMode.ADD
                    ? s + d
                    : both * mix(mode, s / sourceAlpha, d / backdropAlpha)
                            + s * (1 - backdropAlpha)
                            + d * (1 - sourceAlpha);
            result |= Math.min(alpha, toByte(mixed)) << shift;
        }
        return result;
    }

    /** Of one channel of the source and of the backdrop, neither premultiplied. */
    private static double mix(BlendMode mode, double s, double d) {
        return switch (mode) {
            case NORMAL, ADD -> s;
            case MULTIPLY -> s * d;
            case SCREEN -> s + d - s * d;
            case DARKEN -> Math.min(s, d);
            case LIGHTEN -> Math.max(s, d);
            case DIFFERENCE -> Math.abs(s - d);
            case EXCLUSION -> s + d - 2 * s * d;
            case COLOR_DODGE -> d == 0 ? 0 : Math.min(1, d / (1 - s));
            case COLOR_BURN -> d == 1 ? 1 : 1 - Math.min(1, (1 - d) / s);
            case HARD_LIGHT -> hardLight(s, d);
            case OVERLAY -> hardLight(d, s);
            case SOFT_LIGHT ->
                s <= 0.5
                        ? d - (1 - 2 * s) * d * (1 - d)
                        : d + (2 * s - 1) * ((d <= 0.25 ? ((16 * d - 12) * d + 4) * d : Math.sqrt(d)) - d);
        };
    }

    private static double hardLight(double light, double base) {
        return light <= 0.5 ? 2 * light * base : 1 - 2 * (1 - light) * (1 - base);
    }

    private static double channel(int pixel, int shift) {
        return ((pixel >>> shift) & 0xFF) / 255.0;
    }

    private static int toByte(double share) {
        return (int) Math.max(0, Math.min(Math.round(share * 0xFF), 0xFF));
    }
}
