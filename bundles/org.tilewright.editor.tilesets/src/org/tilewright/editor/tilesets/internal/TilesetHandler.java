package org.tilewright.editor.tilesets.internal;

import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.editor.tilesets.internal.editing.TilesetEditors;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.internal.tilesets.TilesetChoice;

/** The commands that act on the tilesets of the map in front. The word after the class's name in plugin.xml says which it is. */
public final class TilesetHandler extends MapHandler implements IExecutableExtension {
    private String verb = "";

    @Override
    public void setInitializationData(IConfigurationElement command, String attribute, @Nullable Object data) {
        verb = String.valueOf(data);
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        TilesetActions actions = new TilesetActions(window.getShell(), map);
        TilesetChoice choice = TilesetChoice.of(map.session());
        Optional<TilesetSlot> current = choice.current();
        switch (verb) {
            case "add" -> actions.askAndAdd();
            case "edit" -> current.ifPresent(slot -> TilesetEditors.open(window.getActivePage(), map, slot));
            case "remove" -> current.ifPresent(actions::remove);
            case "replace" -> current.ifPresent(actions::replace);
            case "embed" -> current.ifPresent(actions::embed);
            case "export" -> current.ifPresent(actions::export);
            case "remap" -> current.ifPresent(actions::remapByHand);
            case "reload" -> actions.reload();
            case "next" -> choice.step(1);
            case "previous" -> choice.step(-1);
            case "find" -> TilesetsView.findIn(window.getActivePage());
            default -> throw new IllegalStateException("No such tileset command: " + verb);
        }
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        Optional<TilesetSlot> current = TilesetChoice.of(map.session()).current();
        Optional<TilesetSlot> readable = current.filter(slot -> !slot.tileset().isMissing());
        return switch (verb) {
            case "add" -> true;
            case "edit", "export" -> readable.isPresent();
            case "embed" -> readable.filter(slot -> slot.link() != null).isPresent();
            case "remap" ->
                readable.filter(slot -> slot.tileset().tiles() instanceof Tiles.Sheet)
                        .isPresent();
            default -> current.isPresent();
        };
    }
}
