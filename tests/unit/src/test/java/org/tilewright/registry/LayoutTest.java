package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.Swatch;
import org.tilewright.testing.Ui;

/** The numbered cases are reference vectors: what Unity's uGUI gives for the same input. */
class LayoutTest {
    private static final double TOLERANCE = 0.01;
    private static final LineLayout K_ROW =
            LineLayout.ROW.padded(new Insets(2, 3, 4, 5)).spaced(1);
    private static final GridLayout G = GridLayout.of(90, 50).spaced(Axis.X, 10);

    private final Ui ui = new Ui(500, 500);

    @Test
    void vector1RowBetweenMinAndPreferred() {
        Node row = setK(K_ROW, 100, 100);
        assertRects(row, 2, 3, 23.30, 50, 26.30, 3, 10, 5, 37.30, 3, 58.70, 92);
        assertSizes(row, Axis.X, 48, 318, 1);
        assertSizes(row, Axis.Y, 23, 88, 1);
    }

    @Test
    void vector2Reversed() {
        assertRects(setK(K_ROW.inReverse(), 100, 100), 72.70, 3, 23.30, 50, 61.70, 3, 10, 5, 2, 3, 58.70, 92);
    }

    @Test
    void vector3Column() {
        Node column = setK(LineLayout.COLUMN.padded(K_ROW.padding()).spaced(1), 100, 100);
        assertRects(column, 2, 3, 94, 32.86, 2, 36.86, 10, 5, 2, 42.86, 94, 52.14);
        assertSizes(column, Axis.X, 31, 206, 1);
        assertSizes(column, Axis.Y, 40, 145, 1);
    }

    @Test
    void vector4SurplusGoesToTheFlexible() {
        assertRects(setK(K_ROW, 400, 60), 2, 3, 100, 50, 103, 3, 10, 5, 114, 3, 282, 52);
    }

    @Test
    void vector5OverflowBelowMin() {
        assertRects(setK(K_ROW.aligned(0.5, 0.5), 30, 12), 2, 0, 5, 10, 8, 2.5, 10, 5, 19, -2.5, 25, 15);
    }

    @Test
    void vector6FlexibleSharesAndExpand() {
        Node row = group(
                LineLayout.ROW.expanding(Axis.Y),
                300,
                40,
                hinted(Sizes.of(0, 40, 1), Sizes.of(0, 20, 0)),
                hinted(Sizes.of(0, 60, 3), Sizes.of(0, 20, 0)));
        assertRects(row, 0, 0, 90, 40, 90, 0, 210, 40);
    }

    @Test
    void vector7Centred() {
        Node row = group(
                LineLayout.ROW.spaced(10).aligned(0.5, 0.5),
                200,
                50,
                hinted(Sizes.preferring(40), Sizes.preferring(20)),
                hinted(Sizes.preferring(60), Sizes.preferring(30)));
        assertRects(row, 45, 15, 40, 20, 95, 10, 60, 30);
    }

    @Test
    void vector8UncontrolledChildrenKeepTheirSizes() {
        Layout layout = LineLayout.ROW
                .spaced(10)
                .aligned(0.5, 0.5)
                .notControlling(Axis.X)
                .notControlling(Axis.Y)
                .expanding(Axis.X)
                .expanding(Axis.Y);
        assertRects(group(layout, 200, 50, sized(40, 20), sized(60, 30)), 22.5, 15, 40, 20, 117.5, 10, 60, 30);
    }

    @Test
    void vector9FlexibleGrid() {
        Node grid = grid(G, 8);
        assertEquals("0,0 100,0 200,0 300,0 0,50 100,50 200,50 300,50", corners(grid));
        assertSizes(grid, Axis.X, 90, 290, 0);
        assertSizes(grid, Axis.Y, 50, 100, 0);
    }

    @Test
    void vector10FixedRowsByColumnFromTheLowerRight() {
        Node grid = grid(G.fixed(Axis.Y, 2).filledAlong(Axis.Y).fromEnd(Axis.X).fromEnd(Axis.Y), 8);
        assertEquals("300,50 300,0 200,50 200,0 100,50 100,0 0,50 0,0", corners(grid));
        assertSizes(grid, Axis.X, 390, 390, 0);
        assertSizes(grid, Axis.Y, 100, 100, 0);
    }

    @Test
    void vector11FixedRowsByRowLeaveNoRowEmpty() {
        Node grid = grid(G.fixed(Axis.Y, 5), 8);
        assertEquals("0,0 100,0 0,50 100,50 0,100 100,100 0,150 0,200", corners(grid));
        assertSizes(grid, Axis.X, 190, 190, 0);
        assertSizes(grid, Axis.Y, 250, 250, 0);
    }

    @ParameterizedTest
    @CsvSource({"OFF,50,50", "MIN,25,30", "PREFERRED,120,125"})
    void vector12Fitter(Fit fit, double width, double height) {
        Node node = ui.add(new Node(), 50, 50);
        node.setHints(
                SizeHint.of(Sizes.of(5, 100, -1), Sizes.of(10, 105, -1)),
                SizeHint.of(Sizes.of(15, 110, -1), Sizes.of(20, 115, -1)),
                SizeHint.of(Sizes.of(25, 120, -1), Sizes.of(30, 125, -1)));
        node.setFit(Axis.X, fit);
        node.setFit(Axis.Y, fit);
        ui.frame();
        assertRects(ui.root, 0, 0, width, height);
    }

    @Test
    void vector13EachValueComesFromItsHighestPriority() {
        Node node = ui.root.add(new Node());
        node.setHints(
                new SizeHint(0, Sizes.of(30, 200, 2), Sizes.UNSET), new SizeHint(1, Sizes.preferring(20), Sizes.UNSET));
        ui.frame();
        assertSizes(node, Axis.X, 30, 30, 2);
    }

    @Test
    void vector14PaddedMask() {
        Node child = ui.add(new RectMask(Insets.all(10)), 200, 200).add(Swatch.at(-50, -50, 400, 400, Ui.RED));
        ui.frame();
        assertEquals(new Box(10, 10, 180, 180), child.visiblePart());
        assertEquals(
                180 * 180,
                Arrays.stream(ui.surface.pixels())
                        .filter(pixel -> pixel == Ui.RED)
                        .count());
    }

    @Test
    void thirtyFourChildrenUseEachOfElevenRows() {
        Node grid = grid(G.fixed(Axis.Y, 11), 34);
        assertEquals(
                IntStream.range(0, 11).mapToObj(row -> row * 50.0).toList(),
                grid.children().stream()
                        .map(child -> child.position(Axis.Y))
                        .distinct()
                        .toList());
    }

    @Test
    void aFlexibleGridFilledByColumnWrapsAtItsHeightAndAlignsAsABlock() {
        Node grid = grid(
                GridLayout.of(90, 200).filledAlong(Axis.Y).aligned(Axis.X, 1).aligned(Axis.Y, 0.5), 3);
        assertEquals("220,50 220,250 310,50", corners(grid));
    }

    @Test
    void aChildAtItsMaxIsFrozenAndTheOthersShareTheRest() {
        Sizes height = Sizes.of(0, 10, 1).withMax(25);
        Node row = group(
                LineLayout.ROW,
                300,
                40,
                hinted(Sizes.of(0, 10, 2).withMax(40), height),
                hinted(Sizes.of(0, 10, 1), height),
                hinted(Sizes.of(0, 10, 3), height));
        assertRects(row, 0, 0, 40, 25, 40, 0, 70, 25, 110, 0, 190, 25);
    }

    @ParameterizedTest
    @CsvSource({"5,20", "50,50", "500,80"})
    void aClampingFitterKeepsTheGivenSizeBetweenMinAndMax(double given, double expected) {
        Node node = ui.add(hinted(Sizes.of(20, 30, 0).withMax(80), Sizes.UNSET), given, 0);
        node.setFit(Axis.X, Fit.CLAMPED);
        ui.frame();
        assertEquals(expected, node.size(Axis.X));
    }

    @Test
    void anchorsFollowTheCanvasEdges() {
        ui.add(new Node(), 40, 20).setAnchor(new Anchor(Anchor.Pin.END, Anchor.Pin.END, Insets.all(8)));
        ui.add(new Node(), 40, 20).setAnchor(new Anchor(Anchor.Pin.STRETCH, Anchor.Pin.CENTRE, Insets.of(5, 0)));
        ui.frame();
        ui.resize(600, 400, 2);
        ui.frame();
        assertRects(ui.root, 252, 172, 40, 20, 5, 90, 290, 20);
        assertEquals(new Box(504, 344, 80, 40), ui.root.children().get(0).place());
    }

    @Test
    void inactiveAndAnchoredChildrenTakeNoRoom() {
        Node[] children = Stream.generate(() -> hinted(Sizes.exactly(10), Sizes.exactly(10)))
                .limit(3)
                .toArray(Node[]::new);
        children[0].setActive(false);
        children[1].setAnchor(Anchor.at(70, 70));
        Node row = group(LineLayout.ROW.spaced(5), 100, 100, children);
        assertEquals(0, children[2].position(Axis.X));
        assertSizes(row, Axis.X, 10, 10, 0);
    }

    @Test
    void aChangeBehindABoundarySurvivesItsAncestorsNewHeight() {
        Node leaf = hinted(Sizes.exactly(10), Sizes.exactly(10));
        Node row = Look.group(LineLayout.ROW);
        row.setAnchor(Anchor.FILL);
        row.add(leaf);
        Node between = new Node();
        between.setAnchor(Anchor.FILL);
        between.add(row);
        Node outer = group(LineLayout.ROW, 100, 100, between);
        outer.setSize(100, 50);
        leaf.setHints(SizeHint.fixed(30, 20));
        ui.frame();
        assertRects(row, 0, 0, 30, 20);
    }

    @Test
    void aParentThatIsForcedAheadOfItsChildSeesTheChildsNewHints() {
        Node child = hinted(Sizes.exactly(10), Sizes.exactly(10));
        Node sibling = hinted(Sizes.exactly(10), Sizes.exactly(10));
        Node row = group(LineLayout.ROW, 100, 100, child, sibling);
        child.setHints(SizeHint.fixed(30, 20));
        ui.registry.forceLayout(sibling);
        ui.frame();
        assertRects(row, 0, 0, 30, 20, 30, 0, 10, 10);
    }

    @ParameterizedTest
    @CsvSource({"1", "1.25", "1.5", "1.75", "2"})
    void aChildThatFillsItsParentHasItsPixelsWhereverTheParentIs(double scale) {
        ui.resize(500, 500, scale);
        Node parent = ui.add(new Node(), 101.25, 33.25);
        Node child = parent.add(Look.group(LineLayout.ROW.expanding(Axis.X).expanding(Axis.Y)));
        child.setAnchor(Anchor.FILL);
        Node grandchild = child.add(new Node());
        for (double corner = 0; corner < 4; corner += 0.125) {
            parent.setAnchor(Anchor.at(corner, corner));
            ui.frame();
            assertEquals(List.of(parent.place(), parent.place()), List.of(child.place(), grandchild.place()));
        }
    }

    private Node setK(Layout layout, double width, double height) {
        return group(
                layout,
                width,
                height,
                hinted(Sizes.of(5, 100, 0), Sizes.of(10, 50, 0)),
                hinted(Sizes.of(10, -1, 0), Sizes.of(5, -1, 0)),
                hinted(Sizes.of(25, 200, 1), Sizes.of(15, 80, 1)));
    }

    private Node grid(Layout layout, int children) {
        return group(
                layout, 400, 500, Stream.generate(Node::new).limit(children).toArray(Node[]::new));
    }

    private Node group(Layout layout, double width, double height, Node... children) {
        Node group = ui.add(Look.group(layout), width, height);
        Arrays.stream(children).forEach(group::add);
        ui.frame();
        return group;
    }

    private static Node hinted(Sizes width, Sizes height) {
        Node node = new Node();
        node.setHints(SizeHint.of(width, height));
        return node;
    }

    private static Node sized(double width, double height) {
        Node node = new Node();
        node.setSize(width, height);
        return node;
    }

    private static String corners(Node grid) {
        return grid.children().stream()
                .map(child -> (child.position(Axis.X) + "," + child.position(Axis.Y)).replace(".0", ""))
                .collect(Collectors.joining(" "));
    }

    /** Takes x, y, width and height for each child. */
    private static void assertRects(Node parent, double... expected) {
        double[] actual = parent.children().stream()
                .flatMapToDouble(child -> DoubleStream.of(
                        child.position(Axis.X), child.position(Axis.Y), child.size(Axis.X), child.size(Axis.Y)))
                .toArray();
        assertArrayEquals(expected, actual, TOLERANCE);
    }

    private static void assertSizes(Node node, Axis axis, double min, double preferred, double flexible) {
        Sizes sizes = node.sizes(axis);
        assertArrayEquals(
                new double[] {min, preferred, flexible},
                new double[] {sizes.min(), sizes.preferred(), sizes.flexible()},
                TOLERANCE);
    }
}
