package org.tilewright.registry;

/** The colours and shapes that make overlays look like one product. Colours are straight ARGB. */
public final class Look {
    public static final int INK = 0xFF_E8EAED;
    public static final int DIM_INK = 0xFF_9DA3AD;
    public static final int ACCENT = 0xFF_5AB0FF;

    /** Laid over a panel, for tracks and for what is under the pointer. */
    public static final int WASH = 0x26_FFFFFF;

    /** Laid over a panel, behind lists and graphs. */
    public static final int WELL = 0x58_000000;

    /** Between and around panels, in points. */
    public static final int GAP = 8;

    /** Of a button or a slider, in points. */
    public static final int CONTROL_HEIGHT = 24;

    /** White, to be tinted. */
    public static final Art ROUNDED = Shapes.roundedBox(4);

    /** White, to be tinted: a bar of four points or more. */
    public static final Art BAR = Shapes.roundedBox(2);

    private static final Art PANEL = Shapes.roundedBox(7, 0xF0_1A1D22, 0xF0_3D424B);

    private Look() {}

    /** A dark plate that lays out what is added to it, and keeps clicks from the map. */
    public static Image panel(Layout layout) {
        Image panel = new Image(PANEL);
        panel.setName("Panel");
        panel.setLayout(layout);
        panel.setPointerHandler(PointerHandler.BLOCKING);
        return panel;
    }

    /** A node that only lays out what is added to it. */
    public static Node group(Layout layout) {
        Node group = new Node();
        group.setName("Group");
        group.setLayout(layout);
        return group;
    }

    /** A node that takes up the spare room of a row or a column. */
    public static Node spring(Axis axis) {
        Node spring = new Node();
        Sizes growing = Sizes.of(0, 0, 1);
        spring.setName("Spring");
        spring.setHints(SizeHint.of(axis.of(growing, Sizes.UNSET), axis.of(Sizes.UNSET, growing)));
        return spring;
    }
}
