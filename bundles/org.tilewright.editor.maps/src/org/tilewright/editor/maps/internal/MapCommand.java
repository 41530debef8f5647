package org.tilewright.editor.maps.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.model.Grid;
import org.tilewright.model.TileMap;
import org.tilewright.tools.internal.maps.MapEdits;
import org.tilewright.tools.internal.maps.Resize;

/** Handles the commands of the Map menu. */
public final class MapCommand extends ActionHandler<MapCommand.Action> {
    enum Action {
        RESIZE,
        OFFSET,
        CROP,
        AUTOCROP,
        MAKE_INFINITE,
        MAKE_FINITE,
        PROPERTIES,
        GO_TO_CELL
    }

    public MapCommand() {
        super(Action.class);
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        Grid grid = map.session().map().grid();
        return switch (action()) {
            case CROP -> !map.session().selection().cells().isEmpty();
            case MAKE_INFINITE -> !grid.infinite();
            case MAKE_FINITE -> grid.infinite();
            default -> true;
        };
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveShell(event);
        MapEdits edits = new MapEdits(map.session());
        switch (action()) {
            case RESIZE -> resize(shell, map);
            case OFFSET -> new OffsetDialog(shell, map).ask();
            case CROP -> edits.cropToSelection();
            case AUTOCROP -> edits.autocrop();
            case MAKE_INFINITE -> edits.makeInfinite();
            case MAKE_FINITE -> edits.makeFinite();
            case PROPERTIES -> new MapPropertiesDialog(shell, map).ask();
            case GO_TO_CELL -> new GoToCellDialog(shell, map).ask();
        }
    }

    /** Measuring an infinite map visits all its chunks, so a worker does it. */
    private static void resize(Shell shell, OpenMap map) {
        TileMap measured = map.session().map();
        Waiting.forResult("Cannot Resize Map", map.document().file(), () -> Resize.extentOf(measured))
                .ifPresent(extent -> new ResizeDialog(shell, map, extent).ask());
    }
}
