package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.testing.BlockText;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.Swatch;
import org.tilewright.testing.Ui;

/** Counts the work that one change causes in a tree of nodes. */
class LeastWorkTest {
    private final Ui ui = new Ui(600, 300);

    @Test
    void layoutGeometryAndMaterialAreSeparateMarks() {
        Swatch swatch = ui.root.add(Swatch.at(0, 0, 10, 10, Argb.WHITE));
        swatch.setFit(Axis.X, Fit.CLAMPED);
        ui.frame();
        swatch.setTint(Ui.RED);
        ui.frame();
        assertEquals(List.of(1, 1, Ui.RED), List.of(swatch.measured, swatch.populated, ui.surface.pixel(5, 5)));
        swatch.setGeometryDirty();
        ui.frame();
        assertEquals(List.of(1, 2), List.of(swatch.measured, swatch.populated));
        swatch.setAnchor(Anchor.at(50, 0));
        ui.frame();
        assertEquals(List.of(2, 2, Ui.RED), List.of(swatch.measured, swatch.populated, ui.surface.pixel(55, 5)));
        assertFalse(ui.frame());
    }

    @Test
    void aChangeRebatchesOnlyItsOwnSubCanvas() {
        SubCanvas outer = ui.add(new SubCanvas(), 100, 100);
        SubCanvas inner = outer.add(new SubCanvas());
        SubCanvas beside = ui.add(new SubCanvas(), 100, 100);
        inner.setSize(50, 50);
        Swatch swatch = inner.add(Swatch.at(0, 0, 10, 10, Ui.RED));
        ui.frame();
        swatch.setColour(Ui.GREEN);
        swatch.setOffset(20, 0);
        ui.frame();
        assertEquals(
                List.of(1L, 1L, 2L, 1L),
                Stream.of(ui.root, outer, inner, beside)
                        .map(SubCanvas::timesBatched)
                        .toList());
        assertEquals(Ui.GREEN, ui.surface.pixel(25, 5));
    }

    @Test
    void aDisabledSubCanvasCostsNothingAndComesBackUpToDate() {
        SubCanvas canvas = ui.add(new SubCanvas(), 100, 100);
        Swatch swatch = canvas.add(Swatch.at(0, 0, 10, 10, Ui.RED));
        ui.frame();
        canvas.setActive(false);
        ui.frame();
        assertEquals(0, ui.surface.traffic().drawCalls());
        swatch.setColour(Ui.GREEN);
        swatch.setSize(20, 20);
        assertFalse(ui.frame());
        assertEquals(List.of(1, 1L), List.of(swatch.populated, canvas.timesBatched()));
        canvas.setActive(true);
        ui.frame();
        assertEquals(Ui.GREEN, ui.surface.pixel(15, 15));
    }

    @Test
    void aFlatCanvasRepaintsAndUploadsOnlyWhatIsDamaged() {
        FlatCanvas canvas = ui.add(new FlatCanvas(), 600, 300);
        canvas.add(Swatch.at(0, 0, 600, 300, 0x80_0000FF));
        Swatch swatch = canvas.add(Swatch.at(300, 20, 10, 10, Ui.RED));
        ui.frame();
        swatch.setColour(Ui.GREEN);
        ui.frame();
        assertEquals(600 * 300 + 10 * 10, canvas.pixelsPainted());
        assertEquals(1, ui.surface.traffic().uploads());
        assertEquals(Ui.GREEN, ui.surface.pixel(305, 25));
    }

    @Test
    void quadsAreBatchedByTexture() {
        List<Art> arts = Stream.of(Ui.RED, Ui.BLUE)
                .map(colour -> Art.of(new Bitmap(1, 1, new int[] {colour})))
                .toList();
        Node grid = ui.add(Look.group(GridLayout.of(20, 20)), 600, 300);
        for (int i = 0; i < 100; i++) {
            grid.add(new Image(arts.get(0))).add(new Image(arts.get(1))).setSize(10, 10);
        }
        ui.frame();
        assertTrue(
                ui.surface.traffic().drawCalls() <= 8,
                ui.surface.traffic().drawCalls() + " draws for 4 rows of two textures");
    }

    @Test
    void batchingNeverChangesThePicture() {
        Random random = new Random(4);
        MemorySurface inOrder = new MemorySurface();
        inOrder.begin(600, 300);
        for (int i = 0; i < 500; i++) {
            Box box = new Box(random.nextInt(600), random.nextInt(300), random.nextInt(40), random.nextInt(40));
            int colour = List.of(Ui.RED, Ui.GREEN, 0x80_0000FF).get(random.nextInt(3));
            ui.root.add(Swatch.at(box.x(), box.y(), box.width(), box.height(), colour));
            inOrder.fill(box, colour);
        }
        ui.frame();
        assertArrayEquals(inOrder.pixels(), ui.surface.pixels());
        assertTrue(ui.surface.traffic().drawCalls() < inOrder.traffic().drawCalls());
    }

    @Test
    void nestedFittersAreRightInOneRound() {
        Node outer = fitted(ui.root);
        Label label = fitted(fitted(outer)).add(new Label("a"));
        label.setFit(Axis.X, Fit.PREFERRED);
        ui.frame();
        label.setText("longer");
        ui.frame();
        assertEquals(6 * BlockText.WIDTH + 3 * 2, outer.size(Axis.X));
        assertEquals(List.of(label), ui.log.in(Phase.LAYOUT));
        assertFalse(ui.frame());
    }

    @Test
    void aSecondOwnerOfASizeIsRefusedWhicheverComesLast() {
        Node row = ui.root.add(Look.group(LineLayout.ROW));
        Node inRow = row.add(new Node());
        inRow.setName("Badge");
        assertEquals(
                "The width of Badge would have two owners: its fitter, and its parent's layout. Switch one of them off",
                assertThrows(IllegalStateException.class, () -> inRow.setFit(Axis.X, Fit.MIN))
                        .getMessage());
        Node fitted = new Node();
        fitted.setFit(Axis.Y, Fit.PREFERRED);
        assertThrows(IllegalStateException.class, () -> row.add(fitted));
        ui.root.add(fitted);
        assertThrows(IllegalStateException.class, () -> fitted.setAnchor(Anchor.FILL));
        assertThrows(IllegalStateException.class, () -> ui.root.setLayout(LineLayout.COLUMN));
        assertEquals(List.of(inRow), row.children());
    }

    @Test
    void onlyTheMarkedNodeAndItsAncestorsAreMeasuredAndAFixedSizeEndsTheClimb() {
        Swatch outer = ui.add(new Swatch(0), 600, 300);
        outer.setLayout(LineLayout.COLUMN);
        outer.setFit(Axis.Y, Fit.PREFERRED);
        Swatch row = outer.add(new Swatch(0));
        row.setLayout(LineLayout.ROW);
        Swatch sibling = row.add(new Swatch(0));
        Label label = row.add(new Label("a"));
        ui.frame();
        label.setText("bb");
        ui.frame();
        assertEquals(List.of(2, 4, 2), List.of(outer.measured, row.measured, sibling.measured));
        row.setHints(SizeHint.fixed(100, 20));
        ui.frame();
        int outerMeasured = outer.measured;
        label.setText("ccc");
        ui.frame();
        assertEquals(outerMeasured, outer.measured);
        assertEquals(3 * BlockText.WIDTH, label.size(Axis.X));
    }

    @Test
    void aLeafThatAsksForTheSameSizeLaysOutNothingElse() {
        Swatch row = ui.add(new Swatch(0), 600, 300);
        row.setLayout(LineLayout.ROW);
        row.setFit(Axis.X, Fit.PREFERRED);
        Label label = row.add(new Label("ab"));
        ui.frame();
        int measured = row.measured;
        label.setText("cd");
        ui.frame();
        assertEquals(measured, row.measured);
        assertEquals(List.of(label), ui.log.in(Phase.PRE_RENDER));
    }

    @Test
    void culledGraphicsKeepTheirMarksAndClippingLooksOnlyAtWhatComesIntoView() {
        Node sheet = ui.add(new RectMask(Insets.NONE), 100, 100).add(new Node());
        List<Swatch> swatches = IntStream.range(0, 10_000)
                .mapToObj(i -> sheet.add(Swatch.at(0, i * 10, 100, 10, Ui.RED)))
                .toList();
        ui.frame();
        swatches.get(5_000).setColour(Ui.GREEN);
        ui.frame();
        assertEquals(List.of(), ui.log.in(Phase.CLIPPING));
        assertEquals(10, swatches.stream().mapToInt(swatch -> swatch.populated).sum());
        sheet.setOffset(0, -50_000);
        ui.frame();
        assertEquals(List.of(sheet), ui.log.in(Phase.CLIPPING));
        assertEquals(swatches.subList(5_000, 5_010), ui.log.in(Phase.PRE_RENDER));
        assertEquals(Ui.GREEN, ui.surface.pixel(5, 5));
        assertFalse(ui.frame());
    }

    @Test
    void aNodeThatThrowsIsReportedAndItsNeighboursAreLaidOutAndDrawn() {
        Node row = ui.add(Look.group(LineLayout.ROW.expanding(Axis.X).expanding(Axis.Y)), 100, 100);
        row.add(new Graphic() {
                    @Override
                    protected Sizes measure(Axis axis) {
                        throw new IllegalStateException("no size");
                    }

                    @Override
                    protected void populate(Quads quads) {
                        throw new IllegalStateException("no quads");
                    }
                })
                .setName("Broken");
        row.add(new Swatch(Ui.RED));
        ui.frame();
        assertEquals(List.of(0, Ui.RED), List.of(ui.surface.pixel(49, 5), ui.surface.pixel(50, 5)));
        assertEquals("Broken failed: java.lang.IllegalStateException: no quads", ui.log.failures.get(2));
        assertFalse(ui.frame());
    }

    @Test
    void aLayoutMarkWaitsForANodeWhoseAncestorIsInactive() {
        AtomicInteger stored = new AtomicInteger();
        Node panel = ui.root.add(new Node());
        Node gauge = panel.add(new Node() {
            @Override
            protected void beforeLayout() {
                setSize(stored.get(), 10);
            }
        });
        ui.frame();
        stored.set(20);
        gauge.setLayoutDirty();
        panel.setActive(false);
        ui.frame();
        panel.setActive(true);
        ui.frame();
        assertEquals(20, gauge.size(Axis.X));
        panel.setActive(false);
        ui.frame();
        stored.set(30);
        gauge.setLayoutDirty();
        assertFalse(ui.frame());
        panel.setActive(true);
        ui.frame();
        assertEquals(30, gauge.size(Axis.X));
    }

    @Test
    void aNodeMayChangeItsParentWhenItIsAttached() {
        Node panel = ui.root.add(new Node()).add(new Node());
        AtomicInteger shift = new AtomicInteger();
        panel.add(new Node() {
            @Override
            protected void attached() {
                panel.setOffset(shift.addAndGet(10), 0);
            }
        });
        panel.add(Swatch.at(0, 0, 10, 10, Ui.RED));
        panel.setSize(1, 1);
        ui.frame();
        panel.parent().setActive(false);
        panel.parent().setActive(true);
        ui.frame();
        assertEquals(Ui.RED, ui.surface.pixel(25, 5));
    }

    @Test
    void aNodeMayRemoveItsSiblingWhenItIsAttached() {
        Node panel = new Node();
        Node sibling = new Node();
        panel.add(new Node() {
            @Override
            protected void attached() {
                panel.remove(sibling);
            }
        });
        panel.add(sibling);
        ui.root.add(panel);
        assertTrue(sibling.isDestroyed());
        assertEquals(List.of(), ui.log.failures);
    }

    /** Takes the left edge and the width of the part, and then of the place. */
    @ParameterizedTest
    @CsvSource({"0,5,0,10", "-1,1,0,10", "1,0,0,10", "0,1,0,0", "0,1,8,2"})
    void aQuadThatReachesPastItsBitmapIsReportedAndTheRestAreDrawn(int u, int partWidth, int x, int placeWidth) {
        FlatCanvas canvas = ui.add(new FlatCanvas(), 100, 100);
        canvas.add(new Graphic() {
                    @Override
                    protected void populate(Quads quads) {
                        Box part = new Box(u, 0, partWidth, 1);
                        quads.draw(new Quad(Bitmap.WHITE, part, new Box(x, 0, placeWidth, 10), bounds(), Ui.BLUE));
                    }
                })
                .setSize(10, 10);
        canvas.add(Swatch.at(50, 0, 10, 10, Ui.RED));
        ui.frame();
        assertEquals(Ui.RED, ui.surface.pixel(55, 5));
        assertEquals(1, ui.log.failures.size());
    }

    private static Node fitted(Node parent) {
        Node node = parent.add(Look.group(LineLayout.ROW.padded(Insets.all(1)).notControlling(Axis.X)));
        node.setFit(Axis.X, Fit.PREFERRED);
        return node;
    }
}
