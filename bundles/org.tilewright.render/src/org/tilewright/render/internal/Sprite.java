package org.tilewright.render.internal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.art.TileArt;

/** A tile as one cell value draws it: flipped art in a box relative to the cell's top left. Any thread. */
public final class Sprite {
    private final Look look;
    private final @Nullable Animation animation;
    /** Spares most draws the look-up in the art. Threads may race here, since a bitmap's fields are final. */
    private @Nullable Bitmap lastSized;

    Sprite(Look look, @Nullable Animation animation) {
        this.look = look;
        this.animation = animation;
    }

    /** Of the first frame, if it is animated. */
    public Look look() {
        return look;
    }

    /** Null unless it is animated. */
    public @Nullable Timing timing() {
        return animation == null ? null : animation.timing;
    }

    /** The frame that shows at this time. */
    public Sprite at(long millis) {
        return animation == null ? this : animation.frames.get(animation.timing.frameAt(millis));
    }

    /** Whether its flipped art has at least this many pixels along each side. */
    boolean hasPixelsFor(int width, int height) {
        return (isDiagonal() ? height : width) <= look.art.width()
                && (isDiagonal() ? width : height) <= look.art.height();
    }

    /** The flipped art, reduced to a size that it has the pixels for. */
    Bitmap sized(int width, int height) {
        Bitmap known = lastSized;
        if (known == null || known.width() != width || known.height() != height) {
            known = inSize(isDiagonal() ? height : width, isDiagonal() ? width : height, look.firm);
            lastSized = known;
        }
        return known;
    }

    /** The flipped art at its own size. */
    Bitmap whole() {
        return inSize(look.art.width(), look.art.height(), false);
    }

    /** The smallest mip level of the flipped art that has at least this many pixels along each side, or else all of it. */
    Bitmap reducedTo(double width, double height, boolean firm) {
        TileArt.Form level =
                look.art.level(look.art.levelFor(isDiagonal() ? height : width, isDiagonal() ? width : height));
        return inSize(level.width(), level.height(), firm);
    }

    private Bitmap inSize(int width, int height, boolean firm) {
        boolean reduced = width < look.art.width() || height < look.art.height();
        return look.art.in(new TileArt.Form(width, height, look.flips, firm && reduced));
    }

    private boolean isDiagonal() {
        return (look.flips & Cell.FLIP_DIAGONAL) != 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Sprite sprite
                        && look.equals(sprite.look)
                        && Objects.equals(animation, sprite.animation));
    }

    @Override
    public int hashCode() {
        return look.hashCode();
    }

    /**
     * How one frame is drawn.
     *
     * @param flips a {@link Cell}'s
     * @param turn degrees clockwise about the middle of the box, on a hexagonal map
     * @param firm whether it is {@linkplain TileArt.Form firm} when it is reduced
     */
    public record Look(TileArt art, long flips, PixelRect box, int turn, boolean firm) {}

    record Animation(List<Sprite> frames, Timing timing) {}
}
