package org.tilewright.editor.tilesets.internal;

import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.editor.tilesets.internal.editing.TilesetEditors;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.tilesets.TilesetChoice;

/** The commands that act on the tilesets of the map in front.  */
public final class TilesetHandler extends ActionHandler<TilesetHandler.Action> {
    enum Action {
        ADD,
        EDIT,
        REMOVE,
        REPLACE,
        EMBED,
        EXPORT,
        REMAP,
        RELOAD,
        NEXT,
        PREVIOUS,
        FIND
    }

    public TilesetHandler() {
        super(Action.class);
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        TilesetActions actions = new TilesetActions(window.getShell(), map);
        TilesetChoice choice = map.session().tilesets();
        Optional<TilesetSlot> current = choice.current();
        switch (action()) {
            case ADD -> actions.askAndAdd();
            case EDIT -> current.ifPresent(slot -> TilesetEditors.open(window.getActivePage(), map, slot));
            case REMOVE -> current.ifPresent(actions::remove);
            case REPLACE -> current.ifPresent(actions::replace);
            case EMBED -> current.ifPresent(actions::embed);
            case EXPORT -> current.ifPresent(actions::export);
            case REMAP -> current.ifPresent(actions::remapByHand);
            case RELOAD -> actions.reload();
            case NEXT -> choice.step(1);
            case PREVIOUS -> choice.step(-1);
            case FIND -> TilesetsView.findIn(window.getActivePage());
        }
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        Optional<TilesetSlot> current = map.session().tilesets().current();
        Optional<TilesetSlot> readable = current.filter(slot -> !slot.tileset().isMissing());
        return switch (action()) {
            case ADD -> true;
            case EDIT, EXPORT -> readable.isPresent();
            case EMBED -> readable.filter(slot -> slot.link() != null).isPresent();
            case REMAP ->
                readable.filter(slot -> slot.tileset().tiles() instanceof Tiles.Sheet)
                        .isPresent();
            default -> current.isPresent();
        };
    }
}
