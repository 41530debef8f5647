package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.testing.Swatch;
import org.tilewright.testing.Ui;

/** After any changes, a tree that was updated step by step equals one built from scratch. */
class RandomChangesTest {
    private static final int FRAMES = 60;
    private static final Art ROUND = Shapes.roundedBox(9);
    private static final List<Supplier<Node>> KINDS = List.of(
            Node::new,
            () -> new Swatch(0x90_20C060),
            () -> new Swatch(0x90_C02060),
            () -> new Image(ROUND),
            () -> new Label("label"),
            () -> new Label("a longer label"),
            () -> new RectMask(Insets.all(3)),
            SubCanvas::new,
            FlatCanvas::new,
            () -> new ShapeMask(ROUND));

    private final NodeRecipe top = new NodeRecipe(Node::new);
    private final Ui ui = new Ui(280, 120);
    private Random random;
    private int width = 280;
    private double scale = 1;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void incrementalEqualsFromScratch(int seed) {
        random = new Random(seed);
        ui.root.add(top.node).setAnchor(Anchor.FILL);
        IntStream.range(0, 15).forEach(i -> grow(anyNode()));
        Set<Integer> pictures = new HashSet<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            IntStream.rangeClosed(0, random.nextInt(4)).forEach(i -> change());
            ui.frame();
            assertFalse(ui.frame(), "one frame is enough");
            Ui fresh = new Ui(width, 120);
            fresh.resize(width, 120, scale);
            fresh.root.add(top.buildAnew()).setAnchor(Anchor.FILL);
            fresh.frame();
            assertIterableEquals(places(fresh.root).toList(), places(ui.root).toList(), "frame " + frame);
            assertArrayEquals(fresh.surface.pixels(), ui.surface.pixels(), "frame " + frame);
            pictures.add(Arrays.hashCode(ui.surface.pixels()));
        }
        assertEquals(List.of(), ui.log.failures);
        assertTrue(pictures.size() > 1, "the changes showed");
    }

    private void change() {
        NodeRecipe recipe = anyNode();
        switch (random.nextInt(20)) {
            case 0, 1, 2 -> grow(recipe);
            case 3 -> move(recipe);
            case 4 -> ui.registry.forceLayout(recipe.node);
            case 5 -> resize();
            default -> adjust(recipe);
        }
    }

    private void grow(NodeRecipe parent) {
        NodeRecipe child = new NodeRecipe(anyOf(KINDS));
        size(child);
        IntStream.range(0, 3).forEach(i -> adjust(child));
        parent.add(random.nextInt(parent.children.size() + 1), child);
    }

    private void move(NodeRecipe from) {
        if (!from.children.isEmpty()) {
            NodeRecipe child = from.remove(random.nextInt(from.children.size()));
            if (random.nextInt(3) > 0) {
                anyNode().add(0, child);
            }
        }
    }

    private void resize() {
        width = 200 + random.nextInt(100);
        scale = anyOf(List.of(scale, scale, 1.0, 1.5, 2.0));
        ui.resize(width, 120, scale);
    }

    private void adjust(NodeRecipe recipe) {
        switch (recipe == top ? 0 : random.nextInt(11)) {
            case 0, 1 -> set(recipe, "layout", anyLayout(), Node::setLayout);
            case 2 -> set(recipe, "anchor", anyAnchor(), Node::setAnchor);
            case 3 -> set(recipe, "hints", anyHints(), Node::setHints);
            case 4 -> size(recipe);
            case 5 -> {
                Axis axis = anyOf(List.of(Axis.values()));
                set(recipe, "fit " + axis, anyOf(List.of(Fit.values())), (node, fit) -> node.setFit(axis, fit));
            }
            case 6 -> set(recipe, "offset", length(60) - 20, (node, offset) -> node.setOffset(offset, -offset / 2));
            case 7 -> set(recipe, "active", random.nextInt(3) > 0, Node::setActive);
            default -> adjustContent(recipe);
        }
    }

    private void adjustContent(NodeRecipe recipe) {
        if (recipe.node instanceof Label) {
            String text = "some words to be wrapped or cut short".substring(random.nextInt(38));
            set(recipe, "text", text, (node, value) -> ((Label) node).setText(value));
            set(recipe, "wraps", random.nextBoolean(), (node, value) -> ((Label) node).setWraps(value));
        } else if (recipe.node instanceof Swatch && random.nextBoolean()) {
            set(recipe, "colour", random.nextInt(), (node, value) -> ((Swatch) node).setColour(value));
        } else if (recipe.node instanceof Graphic) {
            set(recipe, "tint", random.nextInt(), (node, value) -> ((Graphic) node).setTint(value));
        }
    }

    private void size(NodeRecipe recipe) {
        double height = 10 + length(90);
        set(recipe, "size", 10 + length(270), (node, value) -> node.setSize(value, height));
    }

    private Layout anyLayout() {
        Axis axis = anyOf(List.of(Axis.values()));
        LineLayout line = anyOf(List.of(LineLayout.ROW, LineLayout.COLUMN))
                .padded(Insets.all(length(4)))
                .spaced(length(4))
                .aligned(random.nextInt(3) / 2.0, random.nextInt(3) / 2.0);
        GridLayout grid = GridLayout.of(10 + length(60), 10 + length(30)).filledAlong(axis);
        return anyOf(Arrays.asList(
                null,
                line,
                line.inReverse().expanding(axis),
                line.expanding(Axis.X).expanding(Axis.Y),
                line.notControlling(axis),
                line.notControlling(Axis.X).notControlling(Axis.Y),
                grid,
                grid.fixed(Axis.X, 2).fromEnd(axis)));
    }

    private Anchor anyAnchor() {
        List<Anchor.Pin> pins = List.of(Anchor.Pin.values());
        return random.nextBoolean() ? null : new Anchor(anyOf(pins), anyOf(pins), Insets.all(length(10)));
    }

    private SizeHint[] anyHints() {
        Supplier<Sizes> sizes = () -> anyOf(List.of(
                Sizes.UNSET,
                Sizes.exactly(length(90)),
                Sizes.preferring(length(90)),
                Sizes.of(length(20), length(90), random.nextInt(3)).withMax(length(150))));
        return Stream.generate(() -> new SizeHint(random.nextInt(3) - 1, sizes.get(), sizes.get()))
                .limit(random.nextInt(3))
                .map(hint -> random.nextInt(4) == 0 ? SizeHint.fixed(length(120), length(60)) : hint)
                .toArray(SizeHint[]::new);
    }

    private NodeRecipe anyNode() {
        return anyOf(top.all().toList());
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private double length(int most) {
        return random.nextInt(4 * most) / 4.0;
    }

    private static <T> void set(NodeRecipe recipe, String name, T value, BiConsumer<Node, T> setter) {
        recipe.set(name, node -> setter.accept(node, value));
    }

    private static Stream<String> places(Node node) {
        String place = node + " " + node.place() + " " + node.size(Axis.X) + "x" + node.size(Axis.Y);
        return Stream.concat(
                Stream.of(place),
                node.children().stream().filter(Node::isActive).flatMap(RandomChangesTest::places));
    }
}
