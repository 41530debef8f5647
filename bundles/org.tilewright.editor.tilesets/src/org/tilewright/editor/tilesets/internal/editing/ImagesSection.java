package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.TilesetDialogs;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.TilesetInfo;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.properties.Texts;
import org.tilewright.tools.internal.tilesets.ChosenImages;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.SheetChange;
import org.tilewright.tools.internal.tilesets.Thumbnails;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** Changes a sheet's image, or adds and removes the images of a collection. */
final class ImagesSection implements Section {
    private final EditedTileset subject;
    private final Label image;
    private final Button choose;
    private final Button remove;
    private Optional<Thumbnails> shown = Optional.empty();
    private Set<Integer> chosen = Set.of();

    ImagesSection(Composite grid, EditedTileset subject) {
        this.subject = subject;
        Composite row = Widgets.row(grid, "Image", 3);
        image = new Label(row, SWT.NONE);
        Widgets.stretch(image, 40);
        choose = Widgets.button(row, SWT.PUSH, "", this::askForImages);
        remove = Widgets.button(row, SWT.PUSH, "Remove", () -> subject.removeImages(chosen));
        remove.setToolTipText("Removes the chosen tiles. Maps show a red cross where they use one.");
        GridDataFactory.swtDefaults().applyTo(remove);
    }

    @Override
    public void show(Thumbnails art, Set<Integer> ids) {
        shown = Optional.of(art);
        chosen = ids;
        TilesetInfo.Sheet sheet = art.tileset().info().sheet();
        int count = art.tileset().tiles().count();
        String file = sheet == null
                ? ""
                : LegacyActionTools.escapeMnemonics(
                        String.valueOf(sheet.image().image().file().getFileName()));
        image.setText(sheet == null ? Texts.counted(count, "image") : file);
        image.setToolTipText(file);
        choose.setText(sheet == null ? "Add…" : "Change…");
        remove.setEnabled(!ids.isEmpty());
        ((GridLayout) remove.getParent().getLayout()).numColumns = sheet == null ? 3 : 2;
        Widgets.setShown(remove, sheet == null);
    }

    /** To a collection. */
    void add(List<Path> files) {
        measure(files).ifPresent(subject::addImages);
    }

    private void askForImages() {
        TilesetInfo.Sheet sheet = subject.tileset().info().sheet();
        List<Path> files = TilesetDialogs.askForImages(image.getShell(), subject.file(), sheet == null);
        if (sheet == null) {
            add(files);
        } else {
            measure(files)
                    .ifPresent(images -> subject.edit(
                            "Change Tileset Image", tileset -> SheetChange.swapping(tileset, images.get(0))));
        }
    }

    private Optional<List<ImageRegion>> measure(List<Path> files) {
        TileImages images = shown.orElseThrow().images();
        return files.stream()
                .findFirst()
                .flatMap(first -> Waiting.forResult("Cannot Read Image", first, () -> {
                    List<ImageRegion> wholes = ChosenImages.measure(files);
                    images.preload(TilesetEdits.collection("", wholes));
                    return wholes;
                }));
    }
}
