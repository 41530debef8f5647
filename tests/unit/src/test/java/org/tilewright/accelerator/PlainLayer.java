package org.tilewright.accelerator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.model.Cell;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** A layer as a plain array, edited in the most obvious way, to hold the accelerator against. */
record PlainLayer(TileRect field, long[] cells) {
    PlainLayer copy() {
        return new PlainLayer(field, cells.clone());
    }

    long get(int x, int y) {
        return cells[(y - field.y()) * field.width() + x - field.x()];
    }

    void set(int x, int y, long cell) {
        cells[(y - field.y()) * field.width() + x - field.x()] = cell;
    }

    void write(TileRect area, IntToLongFunction block) {
        for (int i = 0; i < area.cellCount(); i++) {
            set(area.x() + i % area.width(), area.y() + i / area.width(), block.applyAsLong(i));
        }
    }

    void replaceTile(long from, long to) {
        for (int i = 0; i < cells.length; i++) {
            if (Cell.withoutFlags(cells[i]) == Cell.withoutFlags(from)) {
                cells[i] = to == Cell.EMPTY ? to : Cell.withoutFlags(to) | (cells[i] & Cell.FLAGS);
            }
        }
    }

    void flood(TilePoint start, TileRect limits, int patternWidth, long[] pattern) {
        PlainLayer before = copy();
        Set<TilePoint> seen = new HashSet<>();
        Deque<TilePoint> next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            TilePoint at = next.pop();
            int x = at.x();
            int y = at.y();
            if (limits.contains(x, y) && before.get(x, y) == before.get(start.x(), start.y()) && seen.add(at)) {
                long cell = pattern[
                        Math.floorMod(y, pattern.length / patternWidth) * patternWidth
                                + Math.floorMod(x, patternWidth)];
                set(x, y, cell == Cell.EMPTY && pattern.length > 1 ? get(x, y) : cell);
                next.addAll(List.of(
                        new TilePoint(x - 1, y),
                        new TilePoint(x + 1, y),
                        new TilePoint(x, y - 1),
                        new TilePoint(x, y + 1)));
            }
        }
    }

    Set<TilePoint> where(LongPredicate test) {
        return IntStream.range(0, cells.length)
                .filter(i -> test.test(cells[i]))
                .mapToObj(i -> new TilePoint(field.x() + i % field.width(), field.y() + i / field.width()))
                .collect(Collectors.toSet());
    }

    TileRect bounds() {
        return where(cell -> cell != Cell.EMPTY).stream()
                .map(at -> new TileRect(at.x(), at.y(), 1, 1))
                .reduce(TileRect.NONE, TileRect::union);
    }

    Set<TileRect> chunksAround(Set<TilePoint> places, int side) {
        return places.stream()
                .map(at -> new TileRect(
                        Math.floorDiv(at.x(), side) * side, Math.floorDiv(at.y(), side) * side, side, side))
                .collect(Collectors.toSet());
    }
}
