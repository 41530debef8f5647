package org.tilewright.registry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Repeats the layout phases until they mark nothing more, up to a limit. Use it on the canvas's thread. */
final class LayoutRounds {
    private static final int LIMIT = 10;

    private final Rebuilder rebuilder;
    private final Guard guard;
    private final List<Mark> marksOfRound = new ArrayList<>();
    private volatile @Nullable Thread runner;
    private boolean cycleReported;

    LayoutRounds(Rebuilder rebuilder, Guard guard) {
        this.rebuilder = rebuilder;
        this.guard = guard;
    }

    /** Any thread, but only marks that layout itself makes call for another round: a busy worker is no cycle. */
    void marked(UiElement element, UiElement by) {
        if (Thread.currentThread().equals(runner)) {
            marksOfRound.add(new Mark(element, by));
        }
    }

    /** {@code queue} hands over the elements that are marked now. */
    void run(Supplier<List<UiElement>> queue) {
        runner = Thread.currentThread();
        List<Mark> lateMarks = new ArrayList<>();
        int rounds = 0;
        do {
            marksOfRound.clear();
            rebuilder.run(shallowestFirst(queue.get()));
            // A cycle may take several rounds to go round once.
            if (rounds >= LIMIT / 2) {
                lateMarks.addAll(marksOfRound);
            }
        } while (!marksOfRound.isEmpty() && ++rounds < LIMIT);
        boolean cycle = !marksOfRound.isEmpty();
        if (cycle && !cycleReported) {
            guard.report("Layout did not settle in " + LIMIT + " rounds: " + describe(lateMarks), null);
        }
        cycleReported = cycle;
        rebuilder.completeAll();
    }

    private static String describe(List<Mark> marks) {
        return marks.stream()
                .map(mark -> Guard.nameOf(mark.by) + " marks " + Guard.nameOf(mark.element))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** The sort is stable, so elements of one depth stay in the order in which they were marked. */
    private List<UiElement> shallowestFirst(List<UiElement> elements) {
        if (elements.size() < 2) {
            return elements;
        }
        return elements.stream()
                .map(element -> new Ranked(element, depthOf(element)))
                .sorted(Comparator.comparingInt(Ranked::depth))
                .map(Ranked::element)
                .toList();
    }

    private int depthOf(UiElement element) {
        int[] depth = {0};
        guard.run(element, () -> {
            for (UiElement above = element.parent(); above != null; above = above.parent()) {
                depth[0]++;
            }
        });
        return depth[0];
    }

    private record Mark(UiElement element, UiElement by) {}

    private record Ranked(UiElement element, int depth) {}
}
