package org.tilewright.formats.tiled.internal.tree;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Works out which items of a list stayed in their place when the list was edited. */
public final class Alignment {
    /** An item that is new, or has moved. */
    public static final int NONE = -1;

    private Alignment() {}

    /** For each item of {@code after}, its index in {@code before}. The indexes ascend. Namesakes pair in order. */
    public static <T> int[] of(List<T> before, List<T> after, Function<T, String> key) {
        int[] origins = new int[after.size()];
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        for (; head < shorter && before.get(head).equals(after.get(head)); head++) {
            origins[head] = head;
        }
        int oldEnd = before.size();
        int newEnd = after.size();
        while (Math.min(oldEnd, newEnd) > head && before.get(oldEnd - 1).equals(after.get(newEnd - 1))) {
            origins[--newEnd] = --oldEnd;
        }
        Map<String, Deque<Integer>> byKey = new HashMap<>();
        for (int i = head; i < oldEnd; i++) {
            byKey.computeIfAbsent(key.apply(before.get(i)), unused -> new ArrayDeque<>(1))
                    .add(i);
        }
        for (int i = head; i < newEnd; i++) {
            Deque<Integer> namesakes = byKey.get(key.apply(after.get(i)));
            origins[i] = namesakes == null || namesakes.isEmpty() ? NONE : namesakes.remove();
        }
        return longestAscending(origins);
    }

    private static int[] longestAscending(int[] values) {
        // For each length, the run that ends with the lowest value: that value, and where it is.
        int[] lowestEnds = new int[values.length];
        int[] endPlaces = new int[values.length];
        int[] previous = new int[values.length];
        int longest = 0;
        for (int i = 0; i < values.length; i++) {
            if (values[i] != NONE) {
                int length = -1 - Arrays.binarySearch(lowestEnds, 0, longest, values[i]);
                lowestEnds[length] = values[i];
                endPlaces[length] = i;
                previous[i] = length == 0 ? NONE : endPlaces[length - 1];
                longest = Math.max(longest, length + 1);
            }
        }
        int[] kept = new int[values.length];
        Arrays.fill(kept, NONE);
        for (int i = longest == 0 ? NONE : endPlaces[longest - 1]; i != NONE; i = previous[i]) {
            kept[i] = values[i];
        }
        return kept;
    }
}
