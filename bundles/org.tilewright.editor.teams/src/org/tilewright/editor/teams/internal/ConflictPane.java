package org.tilewright.editor.teams.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.compare.internal.Conflict;
import org.tilewright.compare.internal.Diff;
import org.tilewright.documents.internal.versions.Resolution;
import org.tilewright.editor.internal.DiffPane;
import org.tilewright.editor.internal.Places;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.Worked;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;
import org.tilewright.overlays.MapStage;
import org.tilewright.project.Place;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.ChangeMarks;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.internal.Proposals;

/** Both sides of one conflict, as pictures and on the map, with the buttons that decide it. */
final class ConflictPane {
    private final DiffPane pictures;
    private final Button ours;
    private final Button theirs;
    private final Button onMap;
    private final Worked<Runnable> aiming;
    private Optional<Shown> shown = Optional.empty();

    ConflictPane(Composite parent, Consumer<Resolution.Side> decide) {
        pictures = new DiffPane(parent);
        Composite left = Widgets.strip(pictures.area(), 1);
        ours = Widgets.button(left, SWT.PUSH, "Keep Ours", () -> decide.accept(Resolution.Side.OURS));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(ours);
        Composite right = Widgets.strip(pictures.area(), 2);
        theirs = Widgets.button(right, SWT.PUSH, "Take Theirs", () -> decide.accept(Resolution.Side.THEIRS));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(theirs);
        onMap = Widgets.button(right, SWT.CHECK, "Try", this::markMap);
        onMap.setToolTipText("Shows their side on the map, without taking it");
        aiming = new Worked<>(parent, "Finding a conflict", Runnable::run);
        parent.addDisposeListener(event -> unpin());
    }

    /** {@code reveal} also brings its place to the middle of the canvas. */
    void show(Optional<Shown> next, boolean reveal) {
        unpin();
        shown = next;
        boolean open = next.filter(
                        each -> each.resolution.decisionOn(each.conflict).isEmpty())
                .isPresent();
        boolean takeable = open && !next.orElseThrow().conflict.edits().isEmpty();
        ours.setEnabled(open);
        theirs.setEnabled(takeable);
        onMap.setEnabled(takeable && next.flatMap(Shown::stage).isPresent());
        pictures.setCaptions(
                next.map(each -> "Ours: " + each.conflict.ours()).orElse(""),
                next.map(each -> "Theirs: " + each.conflict.theirs()).orElse(""));
        Optional<Scene> scene =
                next.filter(each -> takeable).flatMap(Shown::stage).map(MapStage::scene);
        pictures.show(() -> next.flatMap(Shown::diff), scene.map(known -> known::showing));
        if (reveal) {
            next.ifPresent(each -> each.stage.ifPresent(stage -> Places.show(stage, each.place())));
        }
        if (reveal || onMap.getSelection()) {
            markMap();
        }
    }

    /** The map shows what it really has again. */
    void stopTrying() {
        onMap.setSelection(false);
        unpin();
    }

    private void unpin() {
        shown.flatMap(Shown::stage)
                .map(stage -> stage.session().proposals())
                .filter(Proposals::isPinned)
                .ifPresent(proposals -> proposals.pin(null));
    }

    private void markMap() {
        unpin();
        shown.filter(each -> each.conflict.cells().isEmpty())
                .ifPresent(each -> each.stage.ifPresent(stage -> aim(each, stage)));
        shown.ifPresent(each -> each.stage
                .map(stage -> stage.session().proposals())
                .ifPresent(proposals -> {
                    if (onMap.getSelection() && onMap.isEnabled()) {
                        proposals.pin(Places.outlining(each.conflict.cells(), map ->
                                (TileMap) each.resolution.file().withTheirs(List.of(each.conflict), map)));
                    } else {
                        proposals.hover(Places.outlining(each.conflict.cells(), UnaryOperator.identity()));
                    }
                }));
    }

    /** Their object or layer may be far from ours, or we may have none. */
    private void aim(Shown conflict, MapStage stage) {
        Scene known = stage.scene();
        boolean trying = onMap.getSelection();
        aiming.start(() -> {
            Optional<PixelPoint> centre =
                    conflict.areas(known, trying).stream().findFirst().map(PixelRect::centre);
            return () -> centre.filter(unused -> shown.equals(Optional.of(conflict)))
                    .ifPresent(point -> stage.viewport().centreOn(point.x(), point.y()));
        });
    }

    /** A conflict, and the canvas of its file if that is a map. */
    record Shown(Resolution resolution, Conflict conflict, Optional<MapStage> stage) {
        Place place() {
            return new Place(
                    "",
                    resolution.file().layerOf(conflict),
                    resolution.file().objectOf(conflict),
                    conflict.cells().bounds());
        }

        /** Where one side shows it, in the map's pixels. Use a worker. */
        List<PixelRect> areas(Scene known, boolean theirSide) {
            return diff().map(found -> {
                        Scene before = known.showing((TileMap) found.before());
                        Scene after = known.showing((TileMap) found.after());
                        return ChangeMarks.seenIn(theirSide ? after : before, found, before, after)
                                .areas();
                    })
                    .orElse(List.of());
        }

        /** Empty if their side can no longer be taken, which the button then explains. */
        Optional<Diff> diff() {
            try {
                Asset now = resolution.document().asset();
                return Optional.of(Diff.between(now, resolution.file().withTheirs(List.of(conflict), now)));
            } catch (IllegalArgumentException gone) {
                return Optional.empty();
            }
        }
    }
}
