package org.tilewright.rules.internal;

import java.util.List;

/** Colours for new terrains and values, which are easy to tell apart. */
public final class Swatches {
    private static final List<Integer> ALL = List.of(
            0xFF_FF8A3D, 0xFF_3DA5FF, 0xFF_5FD35F, 0xFF_E85FD0, 0xFF_F5E04A, 0xFF_4AE0D5, 0xFF_F0524F, 0xFF_A585FF);

    private Swatches() {}

    public static int unlike(List<Integer> taken) {
        return ALL.stream()
                .filter(colour -> !taken.contains(colour))
                .findFirst()
                .orElse(ALL.get(taken.size() % ALL.size()));
    }
}
