package org.tilewright.tools.internal.stamps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CustomData;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.tilesets.ColumnRemap;

/** Stamps that are kept under a number, for all maps and from one run to the next. Each is a small map in a folder. */
public final class SavedStamps {
    /** It ends in the version of what the folder holds. */
    private static final String FOLDER = "stamps-1";

    /** Before a tileset's place in the list, names the property that has the columns which its tiles are numbered by. */
    private static final String COLUMNS = "columns of tileset ";

    private final Formats formats;
    private final Documents documents;
    private final Path folder;

    public SavedStamps(Formats formats, Documents documents, Path home) {
        this.formats = formats;
        this.documents = documents;
        folder = home.resolve(FOLDER);
    }

    /** {@code stored} runs on the session's thread, unless it fails. */
    public void store(EditSession session, int number, Runnable stored) {
        session.run(
                "Store Stamp " + number,
                new StampWork(
                        (map, progress) -> {
                            Stamp stamp = session.stamp();
                            if (stamp.isBlank()) {
                                throw new IllegalArgumentException("The stamp is empty");
                            }
                            write(notingColumns(Clip.of(map, stamp).trimmed(progress)), fileOf(number));
                            return stamp;
                        },
                        stamp -> stored.run()));
    }

    public void recall(EditSession session, int number) {
        session.run(
                "Recall Stamp " + number,
                new StampWork(
                        (map, progress) -> {
                            TileMap stored = read(number, progress.between(0, 0.5));
                            return new Clip(stored, Region.of(Cells.extentOf(stored)))
                                    .renumbered(sinceStored(stored), Progress.IGNORED)
                                    .stampFor(map, progress.between(0.5, 1));
                        },
                        session::selectStamp));
    }

    /** A tileset's file may be remapped while the stamp is stored. */
    private static TileMap notingColumns(TileMap stamp) {
        PropertySet notes = PropertySet.NONE;
        for (int i = 0; i < stamp.tilesets().size(); i++) {
            notes = notes.with(
                    COLUMNS + i,
                    new PropertyValue.Scalar(
                            PropertyValue.Kind.INT,
                            String.valueOf(Renumbering.columnsOf(
                                    stamp.tilesets().get(i).tileset()))));
        }
        return stamp.withInfo(stamp.info().withCustom(new CustomData("", notes)));
    }

    private static Renumbering sinceStored(TileMap stamp) {
        Map<Integer, ColumnRemap> bySlot = new HashMap<>();
        for (int i = 0; i < stamp.tilesets().size(); i++) {
            TilesetSlot slot = stamp.tilesets().get(i);
            if (stamp.info().custom().properties().byName().get(COLUMNS + i) instanceof PropertyValue.Scalar note) {
                ColumnRemap.between(Integer.parseInt(note.text()), Renumbering.columnsOf(slot.tileset()))
                        .ifPresent(remap -> bySlot.put(slot.slot(), remap));
            }
        }
        return new Renumbering(bySlot);
    }

    private Path fileOf(int number) {
        return folder.resolve(number + ".tmx");
    }

    private void write(TileMap stamp, Path file) {
        try {
            Files.createDirectories(folder);
            formats.write(
                    stamp, null, file, new WriteOptions(CellEncoding.ZLIB, false, () -> Project.NONE, leftOut -> {}));
        } catch (IOException failure) {
            throw new IllegalArgumentException(Problem.of(file, failure).toString(), failure);
        }
    }

    private TileMap read(int number, Progress progress) {
        if (!Files.exists(fileOf(number))) {
            throw new IllegalArgumentException("No stamp is stored under " + number);
        }
        try (MapDocument document = documents.open(fileOf(number), Owner.thisThread(), Settings.DEFAULT, progress)) {
            TileMap stored = document.map();
            if (Cells.extentOf(stored).isEmpty() || stored.tileLayers().isEmpty()) {
                throw new ProblemException(fileOf(number), 0, "It has no tiles");
            }
            return stored;
        } catch (ProblemException failure) {
            throw new IllegalArgumentException(failure.getMessage(), failure);
        }
    }
}
