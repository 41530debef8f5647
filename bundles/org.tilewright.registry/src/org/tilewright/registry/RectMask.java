package org.tilewright.registry;

/** Cuts its descendants to its padded rectangle, for the eye and the pointer, and culls those outside it. */
public class RectMask extends Node {
    private final Insets padding;

    public RectMask(Insets padding) {
        this.padding = padding;
    }

    @Override
    final Box mask() {
        if (isDestroyed()) {
            return Box.EMPTY;
        }
        UiCanvas canvas = canvas();
        Box bounds = bounds();
        return Box.between(
                canvas.pixels(padding.left()),
                canvas.pixels(padding.top()),
                bounds.width() - canvas.pixels(padding.right()),
                bounds.height() - canvas.pixels(padding.bottom()));
    }
}
