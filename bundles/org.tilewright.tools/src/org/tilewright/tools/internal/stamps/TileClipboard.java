package org.tilewright.tools.internal.stamps;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.model.Progress;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.LayerChoice;
import org.tilewright.tools.Selection;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.Cells;
import org.tilewright.tools.internal.painting.Brush;
import org.tilewright.tools.internal.painting.Painter;
import org.tilewright.tools.internal.painting.StampBrush;
import org.tilewright.tools.internal.painting.Targets;
import org.tilewright.tools.internal.selecting.SelectionEdits;

/** Cut, copy and paste of tiles, between all open maps. */
@Component(service = TileClipboard.class)
public final class TileClipboard {
    private final LastCopy last;

    @Activate
    public TileClipboard(@Reference LastCopy last) {
        this.last = last;
    }

    /** The selected cells of the selected layers. */
    public void copy(EditSession session) {
        List<TileLayer> layers = session.layers().tileLayers();
        session.edit("Copy", edit -> {
            if (layers.isEmpty()) {
                throw new IllegalArgumentException("No tile layer is selected");
            }
            hold(Clip.of(edit.preview(), layers, SelectionEdits.required(session.selection())), session);
        });
    }

    public void cut(EditSession session) {
        List<TileLayer> layers = session.layers().tileLayers();
        session.run("Cut", (edit, progress) -> {
            Clip clip = Clip.of(
                    edit.preview(), Cells.paintable(edit, layers), SelectionEdits.required(session.selection()));
            SelectionEdits.erase(edit, layers, session.selection(), progress);
            hold(clip, session);
        });
    }

    /** Makes the tiles the stamp, so that a click places them. It ends the selection, which would hold them back. */
    public void paste(EditSession session) {
        session.run("Paste", new StampWork(this::stampFor, stamp -> {
            SelectionEdits.selectNone(session);
            session.setBrush(session.brush().withRandom(false));
            session.selectTool(StampBrush.ID);
            session.selectStamp(stamp);
        }));
    }

    /** Paints the tiles where they were taken from. */
    public void pasteInPlace(EditSession session) {
        Optional<String> refusal =
                session.layer().map(LayerChoice::refusalOf).orElse(Optional.of("The map has no layers"));
        Targets targets = new Targets(session.layers());
        Selection selection = session.selection();
        session.run("Paste in Place", (edit, progress) -> {
            Stamp stamp = stampFor(edit.preview(), progress.between(0, 0.5));
            if (refusal.isPresent()) {
                throw new IllegalArgumentException(refusal.get());
            }
            new Painter(edit.preview(), targets, selection, stamp, Brush.USUAL, 0)
                    .dab(edit, stamp.centre(), progress.between(0.5, 1));
        });
    }

    private void hold(Clip clip, EditSession session) {
        last.hold(
                new Held(clip, new WeakReference<>(session.accelerator())),
                "Tiles were copied: choose a tile layer for them");
    }

    private Stamp stampFor(TileMap map, Progress progress) {
        return last.as(Held.class).stampFor(map, progress);
    }

    /** The map that the tiles came from has the latest version of a tileset that they bring along. */
    private record Held(Clip clip, WeakReference<Accelerator> source) {
        Stamp stampFor(TileMap target, Progress progress) {
            Accelerator open = source.get();
            return (open == null ? clip : clip.following(open.map(), progress.between(0, 0.2)))
                    .stampFor(target, progress.between(0.2, 1));
        }
    }
}
