package org.tilewright.editor.tilesets.internal.editing;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.tilesets.CollisionShapes;

/** The canvas on which the chosen tile's collision shapes are drawn. It is made when it is first shown. */
final class CollisionPane {
    private final Composite area;
    private final Composite frame;
    private final Label hint;
    private final CollisionShapes shapes;
    private Optional<MapCanvas> canvas = Optional.empty();
    private boolean inUse;

    CollisionPane(Composite parent, CollisionShapes shapes) {
        this.shapes = shapes;
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .spacing(0, 4)
                .extendedMargins(0, 0, 6, 0)
                .applyTo(area);
        hint = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .indent(8, 0)
                .hint(40, SWT.DEFAULT)
                .applyTo(hint);
        frame = new Composite(area, SWT.NONE);
        frame.setLayout(new FillLayout());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
    }

    Control control() {
        return area;
    }

    Optional<MapStage> stage() {
        return canvas.filter(unused -> inUse).map(MapCanvas::stage);
    }

    void show(boolean inFront, Set<Integer> chosen, TileImages images) {
        inUse = inFront && chosen.size() == 1;
        hint.setText(
                chosen.size() == 1
                        ? "Tile " + Collections.min(chosen) + ".  R rectangle, C ellipse, P polygon, S select"
                        : "Choose one tile.");
        area.layout();
        frame.setVisible(inUse);
        if (!inUse) {
            shapes.session().objects().select(Set.of());
            return;
        }
        shapes.show(Collections.min(chosen));
        if (canvas.isEmpty()) {
            Scene scene = Scene.of(shapes.session().map(), images, new SwtLettering(area.getDisplay()));
            canvas = Optional.of(new MapCanvas(frame, shapes.session(), scene, Overlays.Choice.FOR_OBJECTS));
            frame.layout();
        }
    }
}
