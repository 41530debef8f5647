package org.tilewright.editor.tilesets.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Listeners;
import org.tilewright.registry.Bitmap;
import org.tilewright.tools.internal.tilesets.Palette;
import org.tilewright.tools.internal.tilesets.PaletteLayout;
import org.tilewright.tools.internal.tilesets.Shades;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TileFilter;
import org.tilewright.tools.internal.tilesets.TilePicker;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** Shows the tiles of a tileset that pass a filter, and lets pointer and keys choose among them. */
public final class PaletteCanvas {
    private final ScrolledPicture view;
    private final TilePicker picker = new TilePicker();
    private final Listeners<Set<Integer>> pickListeners = new Listeners<>();
    private final Listeners<Double> zoomListeners = new Listeners<>();
    private Optional<Thumbnails> art = Optional.empty();
    private TileFilter filter = TileFilter.ALL;
    private int[] ids = {};
    private double zoom = PaletteLayout.FIT;
    private PaletteLayout layout = PaletteLayout.of(TilesetEdits.collection("", List.of()), ids, zoom, 1, 1);
    private BiFunction<Integer, Bitmap, Bitmap> decoration = (id, tile) -> tile;
    private Optional<Pen> pen = Optional.empty();
    private int penButton;
    private Point penPlace = new Point(0, 0);
    private boolean dragging;
    private Optional<Point> grabbed = Optional.empty();

    PaletteCanvas(Composite parent) {
        view = new ScrolledPicture(parent, SWT.NONE, this::picture);
        Canvas canvas = view.control();
        canvas.addListener(SWT.Resize, event -> arrange());
        canvas.addListener(SWT.MouseDown, this::pressed);
        canvas.addListener(SWT.MouseMove, this::moved);
        canvas.addListener(SWT.MouseUp, this::released);
        canvas.addListener(SWT.MouseExit, event -> canvas.setToolTipText(""));
        canvas.addListener(SWT.MouseVerticalWheel, this::wheeled);
        canvas.addListener(SWT.KeyDown, this::typed);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit |=
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = "Tiles"));
    }

    public Control control() {
        return view.control();
    }

    /** The listener hears when the user has chosen tiles, or none. */
    public void onPick(Consumer<Set<Integer>> listener) {
        pickListeners.add(listener);
    }

    /** It gets each tile's id and picture, and gives what is shown. */
    public void decorate(BiFunction<Integer, Bitmap, Bitmap> next) {
        decoration = next;
        control().redraw();
    }

    /** While there is one, the left and the right button draw with it, and choose no tiles. */
    public void setPen(Optional<Pen> next) {
        pen = next;
    }

    /** The listener hears when the user has zoomed. */
    void onZoom(Consumer<Double> listener) {
        zoomListeners.add(listener);
    }

    Palette palette() {
        return layout.palette();
    }

    public Set<Integer> chosen() {
        return picker.chosen();
    }

    void show(Optional<Thumbnails> shown) {
        boolean changed = !shown.equals(art);
        art = shown;
        if (changed) {
            setFilter(filter);
        }
    }

    void setFilter(TileFilter next) {
        filter = next;
        ids = art.map(shown -> filter.idsIn(shown.tileset())).orElse(new int[0]);
        arrange();
    }

    /** Marks these tiles, and scrolls to them if they are out of view. */
    public void choose(Set<Integer> tiles) {
        picker.choose(tiles);
        TileRect box = layout.boxOf(palette().boundsOf(tiles));
        if (!box.isEmpty() && box.intersection(view.window()).isEmpty()) {
            view.reveal(box);
        }
        control().redraw();
    }

    /** From the top left. */
    void restart(double newZoom) {
        zoom = newZoom;
        arrange();
        view.scrollTo(0, 0);
    }

    /** Keeps the top left of the view where it is. */
    public void zoomTo(double newZoom) {
        zoomAround(newZoom, new Point(view.window().x(), view.window().y()));
    }

    public void zoomStep(boolean in) {
        zoomTo(layout.nextZoom(in));
    }

    /** As an arrow key would, from outside. */
    void pickFirstShown() {
        if (palette().count() > 0 && palette().boundsOf(chosen()).isEmpty()) {
            picker.start(palette(), palette().nearest(0, 0), false);
            picked();
        }
    }

    private void zoomAround(double newZoom, Point place) {
        PaletteLayout before = layout;
        TileRect window = view.window();
        zoom = newZoom;
        arrange();
        // Rows are as many times longer as they are fewer, when tiles flow anew.
        view.scrollTo(
                (int) ((long) place.x * layout.width() / Math.max(1, before.width())) - (place.x - window.x()),
                (int) ((long) place.y * layout.height() / Math.max(1, before.height())) - (place.y - window.y()));
        zoomListeners.fire(zoom);
    }

    private void arrange() {
        control().setToolTipText("");
        layout = PaletteLayout.of(
                art.map(Thumbnails::tileset).orElse(layout.tileset()),
                ids,
                zoom,
                view.window().width(),
                view.scale());
        view.setSize(layout.width(), layout.height());
    }

    private Bitmap picture(TileRect window, Shades shades) {
        return layout.picture(
                window, id -> decoration.apply(id, fitted(id)), pen.isPresent() ? Set.of() : picker.chosen(), shades);
    }

    private Bitmap fitted(int id) {
        return art.orElseThrow().fitted(id, layout.cellWidth(), layout.cellHeight());
    }

    /** From the last place, so that a fast move leaves no gaps. */
    private void drawTo(Event event) {
        Point from = penPlace;
        penPlace = view.placeOf(event);
        int steps = 4
                * (1
                        + Math.max(
                                Math.abs(penPlace.x - from.x) / layout.cellWidth(),
                                Math.abs(penPlace.y - from.y) / layout.cellHeight()));
        for (int step = 1; step <= steps; step++) {
            draw(
                    new Point(
                            from.x + (penPlace.x - from.x) * step / steps,
                            from.y + (penPlace.y - from.y) * step / steps),
                    event);
        }
    }

    private void draw(Point place, Event event) {
        TilePoint cell = layout.placeAt(place.x, place.y);
        int id = palette().idAt(cell.x(), cell.y());
        if (id != Palette.NONE) {
            Bitmap tile = fitted(id);
            pen.ifPresent(drawing -> drawing.draw(
                    id,
                    0.5 + (place.x % layout.cellWidth() + 0.5 - layout.cellWidth() / 2.0) / tile.width(),
                    0.5 + (place.y % layout.cellHeight() + 0.5 - layout.cellHeight() / 2.0) / tile.height(),
                    penButton != 1,
                    (event.stateMask & SWT.MOD1) != 0));
        }
    }

    private void pressed(Event event) {
        control().setFocus();
        int id = idAt(event);
        if (event.button == 2) {
            grabbed = Optional.of(view.placeOf(event));
        } else if (pen.isPresent()) {
            penButton = event.button;
            penPlace = view.placeOf(event);
            draw(penPlace, event);
        } else if (event.button == 1 && id != Palette.NONE) {
            dragging = true;
            if ((event.stateMask & SWT.MOD2) != 0) {
                picker.extendTo(palette(), id);
            } else {
                picker.start(palette(), id, (event.stateMask & SWT.MOD1) != 0);
            }
            control().redraw();
        }
    }

    private void moved(Event event) {
        Point place = view.placeOf(event);
        if (grabbed.isPresent()) {
            view.scrollTo(
                    view.window().x() + grabbed.get().x - place.x, view.window().y() + grabbed.get().y - place.y);
        } else if (penButton != 0) {
            drawTo(event);
        } else if (dragging && palette().count() > 0) {
            TilePoint cell = layout.placeAt(place.x, place.y);
            picker.extendTo(palette(), palette().nearest(cell.x(), cell.y()));
            view.reveal(new TileRect(place.x, place.y, 1, 1));
        } else {
            int id = idAt(event);
            String tip = art.filter(shown -> id != Palette.NONE)
                    .map(shown -> LegacyActionTools.escapeMnemonics(shown.describe(id)))
                    .orElse("");
            if (!tip.equals(control().getToolTipText())) {
                control().setToolTipText(tip);
            }
        }
    }

    private void released(Event event) {
        grabbed = Optional.empty();
        if (event.button == penButton) {
            penButton = 0;
            pen.ifPresent(Pen::lift);
        }
        if (event.button == 1 && dragging) {
            moved(event);
            dragging = false;
            pickListeners.fire(picker.chosen());
        }
    }

    private void wheeled(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0) {
            event.doit = false;
            if (event.count != 0) {
                zoomAround(layout.nextZoom(event.count > 0), view.placeOf(event));
            }
        }
    }

    private void typed(Event event) {
        int page = Math.max(1, view.window().height() / layout.cellHeight());
        int all = palette().count();
        switch (event.keyCode) {
            case SWT.ARROW_LEFT -> move(event, -1, 0);
            case SWT.ARROW_RIGHT -> move(event, 1, 0);
            case SWT.ARROW_UP -> move(event, 0, -1);
            case SWT.ARROW_DOWN -> move(event, 0, 1);
            case SWT.PAGE_UP -> move(event, 0, -page);
            case SWT.PAGE_DOWN -> move(event, 0, page);
            case SWT.HOME -> move(event, -palette().area().width(), -all);
            case SWT.END -> move(event, palette().area().width(), all);
            default -> {
                if (event.character == '+' || event.character == '=' || event.character == '-') {
                    zoomStep(event.character != '-');
                }
            }
        }
    }

    private void move(Event event, int columns, int rows) {
        event.doit = false;
        picker.move(palette(), columns, rows, (event.stateMask & SWT.MOD2) != 0);
        picked();
    }

    private void picked() {
        view.reveal(layout.boxOf(palette().boundsOf(Set.of(picker.cursor()))));
        pickListeners.fire(picker.chosen());
    }

    private int idAt(Event event) {
        Point place = view.placeOf(event);
        TilePoint cell = layout.placeAt(place.x, place.y);
        return palette().idAt(cell.x(), cell.y());
    }

    /** Draws on the tiles. */
    public interface Pen {
        /** The place is in shares of the tile's picture. Ctrl asks for the {@code whole} tile. */
        void draw(int id, double x, double y, boolean erasing, boolean whole);

        void lift();
    }
}
