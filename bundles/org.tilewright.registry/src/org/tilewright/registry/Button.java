package org.tilewright.registry;

/** Runs an action when the pointer is pressed and released on it. Its states change only its material. */
public class Button extends Image {
    private static final int PADDING = 6;
    private static final int PRESSED = 0x70_5AB0FF;
    private static final int DISABLED_INK = 0x60_E8EAED;
    private static final LineLayout CENTRED = LineLayout.ROW.aligned(0.5, 0.5);

    private final Graphic face;
    private final int ink;
    private String widestText = "";
    private boolean enabled = true;
    private boolean hovered;
    private boolean held;

    public Button(Label label, Runnable action) {
        this(label, CENTRED.padded(Insets.of(PADDING, 0)), action);
        setName("Button “" + label.text() + "”");
    }

    /** {@code name} stands for the button in reports. */
    public Button(String name, Art icon, Runnable action) {
        this(new Image(icon), CENTRED, action);
        setName(name);
    }

    private Button(Graphic face, Layout layout, Runnable action) {
        super(Look.ROUNDED);
        this.face = add(face);
        ink = face.tint();
        setLayout(layout);
        setPointerHandler(new Clicks(action));
    }

    /** Makes room for this text too, so that the button keeps still as its label changes. */
    public final void setSteadyWidth(String widest) {
        widestText = widest;
        setLayoutDirty();
    }

    public final void setEnabled(boolean wanted) {
        if (wanted != enabled) {
            enabled = wanted;
            face.setTint(enabled ? ink : DISABLED_INK);
            setMaterialDirty();
        }
    }

    @Override
    protected Sizes measure(Axis axis) {
        double size = Math.max(Look.CONTROL_HEIGHT, super.measure(axis).preferred());
        if (axis == Axis.X && !widestText.isEmpty()) {
            TextRasterizer.Size widest =
                    canvas().text().measure(widestText, TextRasterizer.Style.BODY, TextRasterizer.NO_WRAP);
            size = Math.max(size, widest.width() + 2 * PADDING);
        }
        return Sizes.of(size, size, 0);
    }

    @Override
    protected int material() {
        if (!enabled || !hovered) {
            return 0;
        }
        return held ? PRESSED : Look.WASH;
    }

    private final class Clicks implements PointerHandler {
        private final Runnable action;

        Clicks(Runnable action) {
            this.action = action;
        }

        @Override
        public void hovered(boolean inside) {
            hovered = inside;
            setMaterialDirty();
        }

        @Override
        public void pressed(double x, double y) {
            held = true;
            setMaterialDirty();
        }

        @Override
        public void released(boolean inside) {
            held = false;
            setMaterialDirty();
            if (inside && enabled) {
                action.run();
            }
        }
    }
}
