package org.tilewright.tools.internal.tilesets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.AnimationFrame;

/** Changed copies of an animation. Places count from 0. */
public final class Frames {
    private Frames() {}

    public static List<AnimationFrame> appended(List<AnimationFrame> frames, Set<Integer> ids, int millis) {
        return Stream.concat(frames.stream(), ids.stream().sorted().map(id -> new AnimationFrame(id, millis)))
                .toList();
    }

    public static List<AnimationFrame> without(List<AnimationFrame> frames, Set<Integer> places) {
        return IntStream.range(0, frames.size())
                .filter(place -> !places.contains(place))
                .mapToObj(frames::get)
                .toList();
    }

    public static List<AnimationFrame> lasting(List<AnimationFrame> frames, Set<Integer> places, int millis) {
        return IntStream.range(0, frames.size())
                .mapToObj(place -> places.contains(place)
                        ? new AnimationFrame(frames.get(place).tileId(), millis)
                        : frames.get(place))
                .toList();
    }

    /** Each of those frames one place earlier (-1) or later (1). Nothing moves if one of them has no room. */
    public static List<AnimationFrame> moved(List<AnimationFrame> frames, Set<Integer> places, int step) {
        if (places.contains(step < 0 ? 0 : frames.size() - 1)) {
            return frames;
        }
        List<AnimationFrame> moved = new ArrayList<>(frames);
        places.stream()
                .sorted(Comparator.comparingInt(place -> -step * place))
                .forEach(place -> Collections.swap(moved, place, place + step));
        return moved;
    }
}
