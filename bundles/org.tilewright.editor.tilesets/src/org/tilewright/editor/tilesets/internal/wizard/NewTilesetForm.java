package org.tilewright.editor.tilesets.internal.wizard;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.TilesetActions;
import org.tilewright.editor.tilesets.internal.TilesetDialogs;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Tileset;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.tools.internal.tilesets.ChosenImages;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.FirstSheet;
import org.tilewright.tools.internal.tilesets.TilesetEdits;

/** The fields of {@link NewTilesetPage}. What the user has typed in one stays when other images are chosen. */
final class NewTilesetForm {
    private final Optional<OpenMap> map;
    private final Path folder;
    private final BiConsumer<Boolean, Optional<String>> status;
    private final Text images;
    private final Text name;
    private final Button sheet;
    private final Button collection;
    private final Composite side;
    private final CuttingFields cutting;
    private final Label summary;
    private final TilesetPreview preview;
    private final Button embed;
    private final Text file;
    private final Button chooseFile;
    private final ImageReading reading;
    private ImageReading.Outcome read = ImageReading.Outcome.NOTHING;
    private String proposedName = "";
    private String proposedFile = "";
    private Cutting proposedCutting;

    /** {@code status} hears whether the form may be finished, and what is wrong with it. */
    NewTilesetForm(Composite body, Optional<OpenMap> map, Path folder, BiConsumer<Boolean, Optional<String>> status) {
        this.map = map;
        this.folder = folder;
        this.status = status;
        GridLayoutFactory.swtDefaults().margins(10, 8).spacing(0, 12).applyTo(body);
        Composite top = Widgets.grid(body);
        Composite imageRow = Widgets.row(top, "&Image:", 2);
        images = Widgets.text(imageRow);
        Widgets.button(
                imageRow,
                SWT.PUSH,
                "B&rowse…",
                () -> setImages(TilesetDialogs.askForImages(body.getShell(), folder.resolve("image"), true)));
        name = Widgets.text(Widgets.row(top, "N&ame:", 1));
        Composite kinds = Widgets.row(top, "Kind:", 2);
        sheet = Widgets.button(kinds, SWT.RADIO, "Sheet, c&ut into tiles", this::update);
        collection = Widgets.button(kinds, SWT.RADIO, "&Collection of images", this::update);
        sheet.setSelection(true);
        Composite fileRow = Widgets.row(top, "Fi&le:", 3);
        file = Widgets.text(fileRow);
        chooseFile = Widgets.button(fileRow, SWT.PUSH, "Ch&oose…", this::askForFile);
        embed = Widgets.button(fileRow, SWT.CHECK, "&Embed in the map", this::update);
        embed.setEnabled(map.isPresent());

        Composite middle = Widgets.strip(body, 2);
        ((GridLayout) middle.getLayout()).horizontalSpacing = 15;
        GridDataFactory.fillDefaults().grab(true, true).applyTo(middle);
        side = Widgets.strip(middle, 1);
        GridDataFactory.fillDefaults().applyTo(side);
        cutting = new CuttingFields(side, this::update);
        proposedCutting = cutting.cutting();
        summary = new Label(side, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(false, true)
                .hint(40, SWT.DEFAULT)
                .indent(0, 8)
                .applyTo(summary);
        preview = new TilesetPreview(middle, rgb -> {
            cutting.setColour(rgb);
            update();
        });
        GridDataFactory.fillDefaults().grab(true, true).hint(520, 340).applyTo(preview.control());

        reading = new ImageReading(
                images,
                folder,
                map.flatMap(open -> FirstSheet.hintOf(open.document().map())),
                this::propose);
        images.addListener(SWT.Modify, event -> {
            reading.restart();
            update();
        });
        name.addListener(SWT.Modify, event -> proposeFile());
        file.addListener(SWT.Modify, event -> update());
    }

    void setImages(List<Path> paths) {
        if (!paths.isEmpty()) {
            String text = paths.stream().map(Path::toString).collect(Collectors.joining("; "));
            images.setText(text);
            images.setSelection(text.length());
        }
    }

    void setFocus() {
        images.setFocus();
    }

    Optional<Tileset> finish() {
        reading.finish();
        return tileset().filter(tileset -> !reading.isPending() && fault().isEmpty());
    }

    Optional<Path> file() {
        String typed = file.getText().strip();
        return embed.getSelection()
                ? Optional.empty()
                : Optional.of(ChosenImages.resolve(
                        typed.matches(".*\\.[^/\\\\]*") ? typed : typed + "." + TilesetActions.extensionFor(map),
                        folder));
    }

    private Optional<Tileset> tileset() {
        String named = name.getText().strip();
        return read.images()
                .map(chosen -> sheet.getSelection()
                        ? chosen.sheet(named, cutting.cutting(), cutting.transparentRgb())
                        : TilesetEdits.collection(named, chosen.wholes()));
    }

    private void propose(ImageReading.Outcome outcome) {
        read = outcome;
        outcome.images().ifPresent(chosen -> {
            boolean several = chosen.wholes().size() > 1;
            if (several == sheet.getEnabled()) {
                sheet.setEnabled(!several);
                sheet.setSelection(!several);
                collection.setSelection(several);
            }
            if (cutting.cutting().equals(proposedCutting)) {
                proposedCutting = chosen.guess();
                cutting.set(proposedCutting);
            }
            if (name.getText().equals(proposedName)) {
                proposedName = chosen.freeName(map.stream()
                        .flatMap(open -> open.document().map().tilesets().stream())
                        .map(slot -> slot.tileset().name())
                        .toList());
                name.setText(proposedName);
            }
        });
        proposeFile();
    }

    private void proposeFile() {
        if (read.images().isPresent()
                && file.getText().equals(proposedFile)
                && !name.getText().isBlank()) {
            Path free =
                    FileNaming.freeFile(read.images().get().folder(), name.getText(), TilesetActions.extensionFor(map));
            proposedFile = (map.isPresent() && free.startsWith(folder) ? folder.relativize(free) : free).toString();
            file.setText(proposedFile);
            file.setSelection(proposedFile.length());
        }
        update();
    }

    private void askForFile() {
        Path proposed = FileNaming.freeFile(
                read.images().map(ChosenImages::folder).orElse(folder),
                name.getText().isBlank() ? "tileset" : name.getText(),
                TilesetActions.extensionFor(map));
        MapDialogs.askWhereToWrite(file.getShell(), "Save Tileset As", AssetKind.TILESET, proposed)
                .ifPresent(chosen -> file.setText(chosen.toString()));
    }

    private void update() {
        Widgets.setShown(side, sheet.getSelection());
        file.setEnabled(!embed.getSelection());
        chooseFile.setEnabled(!embed.getSelection());
        Optional<Tileset> tileset = tileset();
        preview.show(
                tileset.orElse(TilesetEdits.collection("", List.of())),
                read.images().map(ChosenImages::first));
        summary.setText(tileset.map(made -> CuttingFields.summaryOf(made) + effectOnMap(made))
                .orElse(""));
        Optional<String> fault = reading.isPending() ? Optional.empty() : fault();
        status.accept(reading.isPending() || (tileset.isPresent() && fault.isEmpty()), fault);
    }

    private Optional<String> fault() {
        if (read.images().isEmpty()) {
            return read.failure();
        }
        if (tileset().orElseThrow().tiles().count() == 0) {
            return Optional.of("No tile of that size fits in the image.");
        }
        if (name.getText().isBlank()) {
            return Optional.of("The tileset needs a name.");
        }
        if (!embed.getSelection() && file.getText().isBlank()) {
            return Optional.of("The tileset needs a file.");
        }
        try {
            if (file().isPresent()) {
                Services.get(Formats.class).requireReadable(file().get(), AssetKind.TILESET);
            }
            return file().filter(target -> !Files.isDirectory(target.resolveSibling("")))
                    .map(target -> "There is no folder " + target.getParent() + ".");
        } catch (ProblemException unsuitable) {
            return Optional.of(unsuitable.problem().cause() + ".");
        } catch (InvalidPathException bad) {
            return Optional.of("The file's name is not a path: " + bad.getReason() + ".");
        }
    }

    private String effectOnMap(Tileset tileset) {
        return map.flatMap(open -> FirstSheet.gridFor(open.document().map(), tileset))
                .map(grid -> "\n\nThe map is still blank, so its cells will be " + grid.tileWidth() + " × "
                        + grid.tileHeight() + " too.")
                .orElse("");
    }
}
