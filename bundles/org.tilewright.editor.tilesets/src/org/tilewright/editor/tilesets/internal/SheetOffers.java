package org.tilewright.editor.tilesets.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.Documents;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.OneAtATime;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.tilesets.ColumnRemap;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.SheetChange;
import org.tilewright.tools.internal.tilesets.TilesetSteps;

/** Notices that a sheet's image has another size, and offers to remap its tiles if it has other columns. */
public final class SheetOffers {

    private static final String FAILURE = "Cannot Update Tileset";
    /** Offers that are waiting, or were put off until the next reload. */
    private static final Set<List<Object>> MADE = ConcurrentHashMap.newKeySet();

    private SheetOffers() {}

    /** As {@link #lookAt(OpenMap)}, in the background. */
    public static void lookLater(OpenMap map) {
        Job.createSystem("Looking at tilesets", monitor -> {
                    lookAt(map);
                })
                .schedule();
    }

    /** It reads images' headers, so call it on a worker. */
    static void lookAt(OpenMap map) {
        for (TilesetSlot slot : map.document().map().tilesets()) {
            if (slot.link() != null) {
                lookAt(Documents.locate(slot.link().path()), slot.tileset());
            } else {
                SheetChange.measure(slot.tileset())
                        .ifPresent(change -> once(
                                List.of(System.identityHashCode(map.document()), slot.slot(), change),
                                false,
                                () -> offer(map, slot.slot(), change)));
            }
        }
    }

    /** As {@link #lookAt(OpenMap)}, for a tileset in a file of its own. */
    public static void lookAt(Path file, Tileset tileset) {
        SheetChange.measure(tileset)
                .ifPresent(change -> once(List.of(file, change), change.movesTiles(), () -> offer(file, change)));
    }

    public static void forgetPostponed() {
        MADE.clear();
    }

    /** {@code offer} returns whether the change has been dealt with. */
    private static void once(List<Object> key, boolean forAllMaps, BooleanSupplier offer) {
        Display display = PlatformUI.getWorkbench().getDisplay();
        Runnable task = () -> {
            if (offer.getAsBoolean()) {
                MADE.remove(key);
            }
        };
        if (MADE.add(key)) {
            if (forAllMaps) {
                OpenEditors.whenAllLoaded(display, task);
            } else {
                OneAtATime.afterDialogs(display, task);
            }
        }
    }

    private static boolean offer(OpenMap map, int slot, SheetChange change) {
        Tileset tileset = map.document().map().tileset(slot);
        if (tileset == null
                || !change.isFor(tileset)
                || OpenEditors.showing(map.document()).isEmpty()) {
            return true;
        }
        if (!change.movesTiles()) {
            map.document().amend(version -> version.withEmbeddedTilesets(change::following));
            return true;
        }
        Answer answer = ask(tileset, change, "");
        if (answer == Answer.REMAP) {
            TilesetSteps.remap(map.session(), slot, change.remap(), change::remapping);
        } else if (answer == Answer.KEEP) {
            map.session().edit("Update Tileset", edit -> MapTilesets.change(edit, slot, change::keepingIds));
        }
        return answer != Answer.LATER;
    }

    private static boolean offer(Path file, SheetChange change) {
        Owner owner = new DisplayOwner(Display.getCurrent());
        return Waiting.forResult(FAILURE, file, () -> TilesetActions.files().openTileset(file, owner))
                .map(document -> {
                    try (document) {
                        return offer(document, change);
                    }
                })
                .orElse(false);
    }

    private static boolean offer(TilesetDocument document, SheetChange change) {
        if (!change.movesTiles()) {
            document.amend(change::following);
            return true;
        }
        if (!change.isFor(document.tileset())) {
            return true;
        }

        List<OpenMap> maps = OpenEditors.maps().stream()
                .filter(map -> MapTilesets.linkedTo(map.document().map(), document.file())
                        .isPresent())
                .toList();
        Answer answer = ask(document.tileset(), change, consequences(document, maps));
        if (answer == Answer.LATER) {
            return false;
        }
        UnaryOperator<Tileset> update = answer == Answer.REMAP ? change::remapping : change::keepingIds;
        // It is saved at once and is no undo step, or the offer could come again for maps that are remapped already.
        Tileset updated = update.apply(document.tileset());
        if (!Waiting.forSuccess(
                FAILURE,
                document.file(),
                () -> document.save(updated, MapFiles.ofWorkbench().at(document.file())))) {
            return false;
        }
        document.amend(version -> change.isFor(version) ? update.apply(version) : version);
        if (answer == Answer.REMAP) {
            for (OpenMap map : maps) {
                MapTilesets.linkedTo(map.document().map(), document.file())
                        .ifPresent(slot -> TilesetSteps.remap(
                                map.session(), slot.slot(), change.remap(), UnaryOperator.identity()));
            }
        }
        return true;
    }

    private static String consequences(TilesetDocument document, List<OpenMap> maps) {
        String names = maps.stream()
                .map(map -> String.valueOf(map.document().file().getFileName()))
                .collect(Collectors.joining(", "));
        return "\n\n"
                + (maps.isEmpty()
                        ? "No open map uses this tileset."
                        : "Open maps to remap: " + names + ". Save them afterwards.")
                + " Maps that are not open are not changed, and will show other tiles. To remap them too, choose Later,"
                + " open them, and reload the tilesets."
                + "\n\nRemap and Keep Numbers both save " + document.file().getFileName()
                + (document.isDirty() ? ", with its unsaved changes." : ".");
    }

    private static Answer ask(Tileset tileset, SheetChange change, String consequences) {
        ColumnRemap remap = change.remap();
        String question = "The image of " + tileset.name() + " now has " + remap.newColumns()
                + " columns of tiles, and had " + remap.oldColumns()
                + ". Remap the tiles, so that maps keep their look?"
                + (remap.newColumns() < remap.oldColumns() ? " Tiles of the lost columns are cleared." : "")
                + consequences;
        int button = Questions.ask(
                OneAtATime.frontShell(), "Tileset Columns Changed", question, "&Remap", "&Keep Numbers", "&Later");
        return button < 0 ? Answer.LATER : Answer.values()[button];
    }

    /** In the order of the buttons. */
    private enum Answer {
        REMAP,
        KEEP,
        LATER
    }
}
