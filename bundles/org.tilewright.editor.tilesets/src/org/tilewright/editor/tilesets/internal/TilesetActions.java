package org.tilewright.editor.tilesets.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.WriteGate;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.Link;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.overlays.Notice;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.tilesets.ColumnRemap;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.TilesetSteps;

/** What the user can do to the tilesets of an open map, with the questions and the file work that each needs. */
public record TilesetActions(Shell shell, OpenMap map) {
    private static final int MOST_NAMED_LAYERS = 5;

    public static AssetFiles files() {
        return Services.get(Documents.class).assets();
    }

    /** The extension of a tileset file that suits the map's. */
    public static String extensionFor(Optional<OpenMap> map) {
        return map.filter(open -> open.document().file().toString().matches("(?i).*\\.(tmj|json)"))
                        .isPresent()
                ? "tsj"
                : "tsx";
    }

    /** Returns whether it could be read. */
    public boolean add(Path file) {
        Optional<Tileset> read = read("Cannot Add Tileset", file);
        read.ifPresent(tileset -> TilesetSteps.add(map.session(), tileset, Optional.of(Documents.locate(file))));
        return read.isPresent();
    }

    public void addEmbedded(Tileset tileset) {
        TileImages images = map.stage().scene().images();
        if (Waiting.forSuccess("Cannot Add Tileset", mapFile(), () -> images.preload(tileset))) {
            TilesetSteps.add(map.session(), tileset, Optional.empty());
        }
    }

    void askAndAdd() {
        MapDialogs.askForFiles(shell, "Add Tileset", AssetKind.TILESET, Optional.of(mapFile()), true)
                .forEach(this::add);
    }

    void remove(TilesetSlot slot) {
        Waiting.forResult(
                        "Cannot Remove Tileset",
                        mapFile(),
                        () -> MapTilesets.layersUsing(map.document().map(), slot.slot()))
                .filter(layers -> layers.isEmpty() || mayClear(slot, layers))
                .ifPresent(layers -> TilesetSteps.remove(map.session(), slot.slot()));
    }

    void replace(TilesetSlot slot) {
        for (Path file :
                MapDialogs.askForFiles(shell, "Replace Tileset", AssetKind.TILESET, Optional.of(mapFile()), false)) {
            read("Cannot Replace Tileset", file)
                    .ifPresent(tileset ->
                            TilesetSteps.replace(map.session(), slot.slot(), tileset, Documents.locate(file)));
        }
    }

    void embed(TilesetSlot slot) {
        TilesetSteps.embed(map.session(), slot.slot());
    }

    /** The map then links to the file, in place of a tileset that it embedded. */
    void export(TilesetSlot slot) {
        Path proposed = FileNaming.freeFile(
                mapFile().resolveSibling(""), slot.tileset().name(), extensionFor(Optional.of(map)));
        MapDialogs.askWhereToWrite(shell, "Export Tileset", AssetKind.TILESET, proposed)
                .filter(file -> writeCopy(slot, file))
                .filter(file -> slot.link() == null)
                .ifPresent(file -> read("Cannot Export Tileset", file)
                        .ifPresent(written -> TilesetSteps.linkToExported(
                                map.session(), slot.slot(), written, Documents.locate(file))));
    }

    /** For a map that was not open when its tileset was remapped. */
    void remapByHand(TilesetSlot slot) {
        if (slot.tileset().tiles() instanceof Tiles.Sheet sheet && sheet.columns() > 0) {
            String question = slot.tileset().name() + " has " + sheet.columns()
                    + " columns now. How many did it have when this map was painted?";
            InputDialog dialog = new InputDialog(
                    shell,
                    "Remap Tiles",
                    LegacyActionTools.escapeMnemonics(question),
                    "",
                    text -> text.strip().matches("[1-9][0-9]{0,5}") ? null : "Type a whole number.");
            if (dialog.open() == Window.OK) {
                ColumnRemap remap =
                        new ColumnRemap(Integer.parseInt(dialog.getValue().strip()), sheet.columns());
                TilesetSteps.remap(map.session(), slot.slot(), remap, UnaryOperator.identity());
            }
        }
    }

    void reload() {
        boolean all = true;
        for (Path file : MapTilesets.filesOf(map.document().map())) {
            all &= Waiting.forSuccess("Cannot Reload Tileset", file, () -> files().reload(file, AssetKind.TILESET));
        }
        SheetOffers.forgetPostponed();
        SheetOffers.lookLater(map);
        if (all) {
            map.stage().notices().post(Notice.message("Tilesets reloaded"));
        }
    }

    /** A linked tileset is copied from its file, which may have parts that the model has no place for. */
    private boolean writeCopy(TilesetSlot slot, Path target) {
        String failure = "Cannot Export Tileset";
        WriteGate gate = MapFiles.ofWorkbench().at(target);
        Link link = slot.link();
        if (link == null || !Files.exists(link.path())) {
            return Waiting.forWriting(failure, target, () -> files().write(slot.tileset(), target, gate));
        }
        Owner owner = new DisplayOwner(shell.getDisplay());
        return Waiting.forResult(failure, link.path(), () -> files().openTileset(link.path(), owner))
                .map(document -> {
                    try (document) {
                        return Waiting.forWriting(failure, target, () -> document.saveCopy(target, gate));
                    }
                })
                .orElse(false);
    }

    private Optional<Tileset> read(String failureTitle, Path file) {
        TileImages images = map.stage().scene().images();
        return Waiting.forResult(failureTitle, file, () -> {
            Tileset tileset = files().tilesetFor(map.document(), file);
            images.preload(tileset);
            return tileset;
        });
    }

    private boolean mayClear(TilesetSlot slot, List<String> layers) {
        String named = String.join(", ", layers.subList(0, Math.min(layers.size(), MOST_NAMED_LAYERS)))
                + (layers.size() > MOST_NAMED_LAYERS ? " and more" : "");
        String question =
                slot.tileset().name() + " is used in " + named + ". Remove it, and clear its tiles from the map?";
        return Questions.ask(shell, "Remove Tileset", question, "&Remove", "Cancel") == 0;
    }

    private Path mapFile() {
        return map.document().file();
    }
}
