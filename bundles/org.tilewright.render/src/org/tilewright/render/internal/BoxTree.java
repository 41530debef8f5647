package org.tilewright.render.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.tilewright.render.PixelRect;

/** Finds, among many boxes, those that touch an area. Immutable. */
final class BoxTree {
    private static final int LEAF_SIZE = 8;
    private static final int BRANCHES = 4;

    private final PixelRect[] boxes;
    /** Numbers of boxes, so that each node has a run of them. */
    private final int[] order;

    private final Node root;

    BoxTree(PixelRect[] boxes) {
        this.boxes = boxes;
        order = IntStream.range(0, boxes.length).toArray();
        root = nodeOf(0, boxes.length);
    }

    /** Offers the number of each box that touches the area, in no order, until one is taken. Returns whether one was. */
    boolean search(PixelRect area, IntPredicate taker) {
        return search(root, area, taker);
    }

    private boolean search(Node node, PixelRect area, IntPredicate taker) {
        if (!node.box.intersects(area)) {
            return false;
        }
        for (Node child : node.children) {
            if (search(child, area, taker)) {
                return true;
            }
        }
        for (int i = node.from; node.children.isEmpty() && i < node.to; i++) {
            if (boxes[order[i]].intersects(area) && taker.test(order[i])) {
                return true;
            }
        }
        return false;
    }

    private Node nodeOf(int from, int to) {
        PixelRect box = from == to ? new PixelRect(0, 0, 0, 0) : boxes[order[from]];
        PixelRect corners = new PixelRect(box.left(), box.top(), box.left(), box.top());
        for (int i = from + 1; i < to; i++) {
            PixelRect next = boxes[order[i]];
            box = box.union(next);
            corners = corners.union(new PixelRect(next.left(), next.top(), next.left(), next.top()));
        }
        if (to - from <= LEAF_SIZE) {
            return new Node(box, from, to, List.of());
        }
        sort(from, to, corners.width() > corners.height());
        int share = Math.max(LEAF_SIZE, (to - from + BRANCHES - 1) / BRANCHES);
        List<Node> children = new ArrayList<>();
        for (int start = from; start < to; start += share) {
            children.add(nodeOf(start, Math.min(to, start + share)));
        }
        return new Node(box, from, to, List.copyOf(children));
    }

    /** A key is a place, as a float whose bits sort as a number, above the box's number. */
    private void sort(int from, int to, boolean across) {
        long[] keys = new long[to - from];
        for (int i = 0; i < keys.length; i++) {
            PixelRect box = boxes[order[from + i]];
            int bits = Float.floatToIntBits((float) (across ? box.left() : box.top()));
            keys[i] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | order[from + i];
        }
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) {
            order[from + i] = (int) keys[i];
        }
    }

    private record Node(PixelRect box, int from, int to, List<Node> children) {}
}
