package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.internal.ChangeMarks;

/** Outlines the cells and objects in which a stage's map differs from an earlier version. */
final class ChangesGraphic extends PlateGraphic {
    private static final int WASH_ALPHA = 0x38_000000;
    private static final int MOST_BOXES = 500;

    private final MapStage stage;
    private final List<RegionPicture> pictures = new ArrayList<>();
    private ChangeMarks marks = ChangeMarks.NONE;

    private ChangesGraphic(MapStage stage) {
        this.stage = stage;
    }

    /** A stage whose map is in no file of its own shows nothing. The baseline is asked again when the pointer comes onto the canvas. */
    static Overlay.Instance on(
            MapStage stage, Documents documents, Function<OpenFile, ChangeWatch.Baseline> baselines) {
        ChangesGraphic graphic = new ChangesGraphic(stage);
        graphic.show(ChangeMarks.NONE);
        return new Overlay.Instance(
                Overlay.Place.MAP,
                graphic,
                documents
                        .showing(stage.session().map())
                        .map(MapDocument::asFile)
                        .map(file -> {
                            ChangeWatch watch = new ChangeWatch(stage, file, baselines.apply(file), graphic::show);
                            AtomicBoolean inside = new AtomicBoolean();
                            return List.of(
                                    watch,
                                    stage.viewport().onChange(camera -> graphic.show(graphic.marks)),
                                    stage.session().onPointer(session -> {
                                        if (!inside.getAndSet(session.pointer().isPresent())) {
                                            watch.lookSoon();
                                        }
                                    }));
                        })
                        .orElse(List.of()));
    }

    @Override
    void draw(Quads quads) {
        Camera camera = stage.viewport().camera();
        int line = canvas().pixels(1);
        for (int i = 0; i < marks.cells().size(); i++) {
            if (i == pictures.size()) {
                pictures.add(new RegionPicture());
            }
            ChangeMarks.Cells cells = marks.cells().get(i);
            int colour = ChangeMarks.colourOf(cells.kind());
            pictures.get(i)
                    .addTo(
                            quads,
                            cells.region(),
                            cells.projection(),
                            camera,
                            new RegionPicture.Style(colour, (colour & 0xFF_FFFF) | WASH_ALPHA, 2 * line));
        }
        Pen pen = new Pen(quads, camera, line);
        marks.objects().stream()
                .filter(box -> box.area().intersects(camera.visibleArea()))
                .limit(MOST_BOXES)
                .forEach(box -> pen.line(box.area().vertices(), true, 2, ChangeMarks.colourOf(box.kind())));
    }

    private void show(ChangeMarks next) {
        marks = next;
        setActive(!next.equals(ChangeMarks.NONE));
        setGeometryDirty();
    }
}
