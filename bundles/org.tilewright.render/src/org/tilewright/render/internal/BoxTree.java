package org.tilewright.render.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.render.PixelRect;

/** Finds, among many boxes, those that touch an area. Immutable. */
final class BoxTree {
    private static final int LEAF_SIZE = 8;
    private static final int BRANCHES = 4;
    private static final int EDGES = 4;

    /** Numbers of boxes, so that each node has a run of them. */
    private final int[] order;
    /** Of the boxes in that order. A search waits on memory more than on anything, so edges lie side by side. */
    private final double[] edges;

    private final Node root;

    BoxTree(PixelRect[] boxes) {
        order = IntStream.range(0, boxes.length).toArray();
        root = nodeOf(boxes, 0, boxes.length);
        edges = edgesOf(IntStream.of(order).mapToObj(number -> boxes[number]));
    }

    /** Offers the number of each box that touches the area, in no order, until one is taken. Returns whether one was. */
    boolean search(PixelRect area, IntPredicate taker) {
        return search(root, area, taker);
    }

    private boolean search(Node node, PixelRect area, IntPredicate taker) {
        for (int i = 0; i < node.children.length; i++) {
            if (touches(node.childEdges, i, area) && search(node.children[i], area, taker)) {
                return true;
            }
        }
        for (int i = node.from; node.children.length == 0 && i < node.to; i++) {
            if (touches(edges, i, area) && taker.test(order[i])) {
                return true;
            }
        }
        return false;
    }

    private static boolean touches(double[] all, int box, PixelRect area) {
        int at = box * EDGES;
        return new PixelRect(all[at], all[at + 1], all[at + 2], all[at + 3]).intersects(area);
    }

    private static double[] edgesOf(Stream<PixelRect> boxes) {
        return boxes.flatMapToDouble(box -> DoubleStream.of(box.left(), box.top(), box.right(), box.bottom()))
                .toArray();
    }

    private Node nodeOf(PixelRect[] boxes, int from, int to) {
        PixelRect box = from == to ? new PixelRect(0, 0, 0, 0) : boxes[order[from]];
        PixelRect corners = new PixelRect(box.left(), box.top(), box.left(), box.top());
        for (int i = from + 1; i < to; i++) {
            PixelRect next = boxes[order[i]];
            box = box.union(next);
            corners = corners.union(new PixelRect(next.left(), next.top(), next.left(), next.top()));
        }
        List<Node> children = new ArrayList<>();
        if (to - from > LEAF_SIZE) {
            sort(boxes, from, to, corners.width() > corners.height());
            int share = Math.max(LEAF_SIZE, (to - from + BRANCHES - 1) / BRANCHES);
            for (int start = from; start < to; start += share) {
                children.add(nodeOf(boxes, start, Math.min(to, start + share)));
            }
        }
        return new Node(box, from, to, children);
    }

    /** A key is a place, as a float whose bits sort as a number, above the box's number. */
    private void sort(PixelRect[] boxes, int from, int to, boolean across) {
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

    private static final class Node {
        private static final Node[] NONE = {};

        private final PixelRect box;
        private final int from;
        private final int to;
        private final Node[] children;
        private final double[] childEdges;

        Node(PixelRect box, int from, int to, List<Node> children) {
            this.box = box;
            this.from = from;
            this.to = to;
            this.children = children.toArray(NONE);
            childEdges = edgesOf(children.stream().map(child -> child.box));
        }
    }
}
