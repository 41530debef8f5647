package org.tilewright.tools.internal.objects;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;

/**
 * What an object tool draws over the map. Places are the map's pixels.
 *
 * @param caption a few words to show beside the pointer, or none
 */
public record Sketch(List<Line> lines, List<Knob> knobs, String caption) {
    public static final Sketch NONE = new Sketch(List.of(), List.of(), "");

    static Sketch of(Line line) {
        return new Sketch(List.of(line), List.of(), "");
    }

    static Sketch saying(double one, String between, double other) {
        return NONE.saying(number(one) + between + number(other));
    }

    static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    Sketch saying(String words) {
        return new Sketch(lines, knobs, words);
    }

    Sketch with(Sketch other) {
        return new Sketch(
                Stream.concat(lines.stream(), other.lines.stream()).toList(),
                Stream.concat(knobs.stream(), other.knobs.stream()).toList(),
                caption + other.caption);
    }

    /** A strong one is the work itself, and another only a guide. */
    public record Line(List<PixelPoint> points, boolean closed, boolean strong) {}

    /** Something to take hold of. A lit one is under the pointer, or chosen. */
    public record Knob(PixelPoint place, Kind kind, boolean lit) {}

    /** What a knob is for. */
    public enum Kind {
        RESIZE,
        TURN,
        POINT,
        /** It adds a point. */
        MIDDLE
    }

    /** A tool or a gesture that has a sketch. */
    public interface Source {
        /** {@code sight} is of the map with the gesture's plan done. */
        Sketch sketch(EditSession session, Sight sight);
    }

    /** That of the gesture, or else of the tool. */
    public static Sketch of(EditSession session, Sight sight) {
        Object actor =
                session.gesture().map(Object.class::cast).or(session::tool).orElse(null);
        return actor instanceof Source source ? source.sketch(session, sight) : NONE;
    }
}
