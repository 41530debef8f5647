package org.tilewright.overlays.internal.stage;

import java.util.Optional;
import java.util.Set;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.worlds.WorldPointer;
import org.tilewright.registry.Pointer;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.Modifier;

/**
 * Shares one canvas's pointer out between the overlays, the maps of a world, the tool and panning. Whichever takes a press keeps the pointer
 * until the release. Places are device pixels.
 */
public final class StagePointer {
    private final MapStage stage;
    private final Pointer overlays;
    private Holder holder = Holder.NOBODY;
    private boolean onMap;
    private boolean onWorld;
    private int x;
    private int y;

    public StagePointer(MapStage stage, Pointer overlays) {
        this.stage = stage;
        this.overlays = overlays;
    }

    public void moveTo(int newX, int newY) {
        int right = x - newX;
        int down = y - newY;
        x = newX;
        y = newY;
        onMap = (holder != Holder.NOBODY && holder != Holder.OVERLAYS) || !overlays.moveTo(x, y);
        if (holder == Holder.PANNING) {
            stage.viewport().panBy(right, down);
        }
        locate();
    }

    public void setKeys(Set<Modifier> held) {
        stage.session().setKeys(held);
    }

    public void leave() {
        onMap = false;
        overlays.leave();
        locate();
    }

    /** Does nothing while another press is held. */
    public void press(Press press) {
        if (holder != Holder.NOBODY) {
            return;
        }
        moveTo(x, y);
        if (press == Press.PAN) {
            holder = Holder.PANNING;
        } else if (!onMap) {
            holder = Holder.OVERLAYS;
            if (press == Press.USE) {
                overlays.press();
            }
        } else if (onWorld) {
            holder = Holder.WORLD;
            stage.world()
                    .pointer()
                    .filter(world -> press == Press.USE)
                    .ifPresentOrElse(world -> world.press(place()), () -> holder = Holder.OVERLAYS);
        } else {
            holder = Holder.TOOL;
            if (press == Press.USE) {
                stage.session().press();
            } else if (press == Press.ERASE) {
                stage.session().pressToErase();
            } else {
                stage.session().pressToCapture();
            }
        }
    }

    public void release() {
        finishOnWorld(true);
        if (holder != Holder.NOBODY) {
            holder = Holder.NOBODY;
            overlays.release();
            stage.session().release();
            moveTo(x, y);
        }
    }

    /** Drops the drag, while its button is still held. */
    public void cancel() {
        finishOnWorld(false);
        if (holder == Holder.TOOL) {
            stage.session().cancel();
        }
    }

    public boolean isPanning() {
        return holder == Holder.PANNING;
    }

    /** Scrolls a list under the pointer, or else the map. */
    public void scroll(int right, int down) {
        if (onMap || !overlays.scroll(right, down)) {
            stage.viewport().panBy(right, down);
        }
    }

    /** Zooms by {@code steps} at the pointer, or at the centre if the pointer is not on the map. */
    public void zoomBy(int steps) {
        stage.viewport().zoomBy(steps, focusX(), focusY());
    }

    /** As {@link #zoomBy}, to a magnification. */
    public void zoomTo(double magnification) {
        stage.viewport().zoomTo(magnification, focusX(), focusY());
    }

    /** Tells the session which cell the pointer is in now. */
    public void locate() {
        PixelPoint place = place();
        WorldPointer world = stage.world().pointer().orElse(null);
        if (world != null && holder == Holder.WORLD) {
            world.drag(place);
        } else {
            onWorld = world != null
                    && world.hover(onMap && holder == Holder.NOBODY ? Optional.of(place) : Optional.empty());
        }
        stage.session().movePointer(onMap && !onWorld ? stage.projection().cellAt(place.x(), place.y()) : null, place);
    }

    private PixelPoint place() {
        Camera camera = stage.viewport().camera();
        return new PixelPoint(camera.mapX(x + 0.5), camera.mapY(y + 0.5));
    }

    /** Until the button is up, nothing else takes the pointer. */
    private void finishOnWorld(boolean released) {
        if (holder == Holder.WORLD) {
            holder = Holder.OVERLAYS;
            stage.world().pointer().ifPresent(world -> world.finish(released));
        }
    }

    private int focusX() {
        return onMap ? x : stage.viewport().camera().width() / 2;
    }

    private int focusY() {
        return onMap ? y : stage.viewport().camera().height() / 2;
    }

    /** What the user means by a press. */
    public enum Press {
        /** The overlay under the pointer, or else the tool. */
        USE,
        CAPTURE,
        /** The eraser, whatever the tool. */
        ERASE,
        PAN
    }

    private enum Holder {
        NOBODY,
        OVERLAYS,
        WORLD,
        TOOL,
        PANNING
    }
}
