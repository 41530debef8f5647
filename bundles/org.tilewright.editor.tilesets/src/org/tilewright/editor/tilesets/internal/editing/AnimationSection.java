package org.tilewright.editor.tilesets.internal.editing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.editor.tilesets.internal.ScrolledPicture;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Tileset;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.Frames;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** The frames of the chosen tile's animation. With several tiles chosen, it can make them the frames of the first. */
final class AnimationSection implements Section {
    private static final int USUAL_MILLIS = 100;
    private static final int THUMBNAIL_POINTS = 24;

    private final EditedTileset subject;
    private final Consumer<Set<Integer>> choose;
    private final Fields fields = new Fields();
    private final AnimationPreview preview;
    private final Button animate;
    private final Button adding;
    private final Label hint;
    private final Table table;
    private final Spinner duration;
    private final List<Button> frameButtons;
    private final List<Image> thumbnails = new ArrayList<>();
    private Set<Integer> chosen = Set.of();
    private List<Object> listed = List.of();

    /** {@code choose} changes which tiles are chosen. */
    AnimationSection(Composite grid, EditedTileset subject, Consumer<Set<Integer>> choose) {
        this.subject = subject;
        this.choose = choose;
        ((GridData) Widgets.heading(grid, "Animation").getLayoutData()).verticalIndent = 12;
        preview = new AnimationPreview(grid);
        Composite ways = Widgets.strip(grid, 2);
        animate = Widgets.button(ways, SWT.PUSH, "&Animate", this::animateChosen);
        animate.setToolTipText("Makes the chosen tiles the frames of the first of them");
        adding = Widgets.button(ways, SWT.TOGGLE, "A&dd Frames", this::update);
        adding.setToolTipText("While this is on, tiles that you pick become frames");
        hint = new Label(ways, SWT.WRAP);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(40, 40).applyTo(hint);
        table = new Table(grid, SWT.MULTI | SWT.BORDER | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(40, 90).applyTo(table);
        Composite timing = Widgets.row(grid, "D&uration", 2);
        duration = Widgets.number(timing, 0, 9_999_999);
        duration.setIncrement(10);
        duration.setToolTipText("Of the selected frames, or of all if none is selected");
        new Label(timing, SWT.NONE).setText("ms");
        Composite row = Widgets.row(grid, "Frames", 3);
        frameButtons = List.of(
                Widgets.button(row, SWT.PUSH, "Up", () -> move(-1)),
                Widgets.button(row, SWT.PUSH, "Down", () -> move(1)),
                Widgets.button(row, SWT.PUSH, "Remove", this::removeSelected));

        fields.show(duration, USUAL_MILLIS);
        fields.listen(duration, this::durationEntered);
        table.addListener(SWT.Selection, event -> update());
        table.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.DEL) {
                removeSelected();
            }
        });
        table.addDisposeListener(event -> thumbnails.forEach(Image::dispose));
    }

    @Override
    public void show(Thumbnails art, Set<Integer> ids) {
        if (!ids.equals(chosen)) {
            chosen = ids;
            adding.setSelection(false);
            table.deselectAll();
        }
        List<AnimationFrame> frames = frames();
        List<Integer> tiles = frames.stream().map(AnimationFrame::tileId).toList();
        List<Object> pictured = List.of(tiles, art.tileset().tiles(), art.images());
        if (!pictured.equals(listed)) {
            listed = pictured;
            showThumbnails(art, tiles);
        }
        for (int i = 0; i < frames.size(); i++) {
            table.getItem(i)
                    .setText("Tile " + tiles.get(i) + ", " + frames.get(i).durationMillis() + " ms");
        }
        preview.show(
                art,
                frames.isEmpty()
                        ? Frames.appended(frames, ids, ids.size() == 1 ? 0 : duration.getSelection())
                        : frames);
        update();
    }

    @Override
    public boolean takesPick(Set<Integer> ids) {
        if (adding.getSelection()) {
            edit("Add Frames", Frames.appended(frames(), ids, duration.getSelection()));
        }
        return adding.getSelection();
    }

    private void showThumbnails(Thumbnails art, List<Integer> tiles) {
        table.removeAll();
        thumbnails.forEach(Image::dispose);
        thumbnails.clear();
        int side = (int) (THUMBNAIL_POINTS * DevicePixels.scaleOf(table));
        for (int id : tiles) {
            Image thumbnail = DevicePixels.imageOf(art.framed(id, side, side, ScrolledPicture.shadesOf(table)), table);
            thumbnails.add(thumbnail);
            new TableItem(table, SWT.NONE).setImage(thumbnail);
        }
    }

    private void update() {
        List<AnimationFrame> frames = frames();
        animate.setEnabled(chosen.size() > 1);
        adding.setEnabled(chosen.size() == 1);
        frameButtons.forEach(button -> button.setEnabled(table.getSelectionCount() > 0));
        if (!frames.isEmpty()) {
            fields.show(
                    duration, frames.get(Math.max(0, table.getSelectionIndex())).durationMillis());
        }
        if (adding.getSelection()) {
            hint.setText("Pick tiles to add them. Press Add Frames again when done.");
        } else {
            hint.setText(frames.isEmpty() ? "Drag over the frames in the tileset, and press Animate." : "");
        }
    }

    /** None unless just one tile is chosen. */
    private List<AnimationFrame> frames() {
        return chosen.size() == 1
                ? subject.tileset().infoOf(Collections.min(chosen)).animation()
                : List.of();
    }

    private Set<Integer> selected() {
        return Arrays.stream(table.getSelectionIndices()).boxed().collect(Collectors.toSet());
    }

    private void animateChosen() {
        edit("Animate Tile", Frames.appended(List.of(), chosen, duration.getSelection()));
        choose.accept(Set.of(Collections.min(chosen)));
        table.setFocus();
        table.deselectAll();
        update();
    }

    private void durationEntered() {
        List<AnimationFrame> frames = frames();
        if (!frames.isEmpty()) {
            Set<Integer> places = selected().isEmpty()
                    ? IntStream.range(0, frames.size()).boxed().collect(Collectors.toSet())
                    : selected();
            subject.set(
                    "Change Frame Duration",
                    List.of(chosen, places),
                    animating(Frames.lasting(frames, places, duration.getSelection())));
        }
    }

    private void move(int step) {
        Set<Integer> places = selected();
        if (places.stream().allMatch(place -> place + step >= 0 && place + step < table.getItemCount())) {
            edit("Move Frames", Frames.moved(frames(), places, step));
            table.setSelection(places.stream().mapToInt(place -> place + step).toArray());
            update();
        }
    }

    private void removeSelected() {
        if (table.getSelectionCount() > 0) {
            edit("Remove Frames", Frames.without(frames(), selected()));
        }
    }

    private void edit(String name, List<AnimationFrame> frames) {
        subject.edit(name, animating(frames));
    }

    private UnaryOperator<Tileset> animating(List<AnimationFrame> frames) {
        int id = Collections.min(chosen);
        return tileset -> TilesetEdits.withAnimation(tileset, id, frames);
    }
}
