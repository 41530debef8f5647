package org.tilewright.editor.maps.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerKind;
import org.tilewright.tools.internal.maps.LayerSwitch;

/** Handles the commands of the Layer menu. */
public final class LayerCommand extends ActionHandler<LayerCommand.Action> {
    enum Action {
        ADD_TILE,
        ADD_OBJECT,
        ADD_IMAGE,
        ADD_GROUP,
        RENAME,
        DUPLICATE,
        DELETE,
        MERGE_DOWN,
        GROUP,
        UNGROUP,
        RAISE,
        LOWER,
        SELECT_ABOVE,
        SELECT_BELOW,
        SELECT_ALL,
        HIDE,
        LOCK,
        HIDE_OTHERS,
        LOCK_OTHERS,
        PROPERTIES
    }

    public LayerCommand() {
        super(Action.class);
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        LayerEdits edits = new LayerEdits(map.session());
        return switch (action()) {
            case ADD_TILE, ADD_OBJECT, ADD_IMAGE, ADD_GROUP -> true;
            case MERGE_DOWN -> edits.canMergeDown();
            case UNGROUP -> edits.canUngroup();
            case RAISE, LOWER -> edits.canStep(action() == Action.RAISE);
            default -> map.session().layer().isPresent();
        };
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        LayerEdits edits = new LayerEdits(map.session());
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindow(event).getActivePage();
        switch (action()) {
            case ADD_TILE -> addAndRename(page, map, () -> edits.add(LayerKind.TILE));
            case ADD_OBJECT -> addAndRename(page, map, () -> edits.add(LayerKind.OBJECT));
            case ADD_IMAGE -> addAndRename(page, map, () -> edits.add(LayerKind.IMAGE));
            case ADD_GROUP -> addAndRename(page, map, () -> edits.add(LayerKind.GROUP));
            case GROUP -> addAndRename(page, map, edits::group);
            case RENAME -> LayersView.renameCurrent(page);
            case DUPLICATE -> edits.duplicate();
            case DELETE -> edits.delete();
            case MERGE_DOWN -> edits.mergeDown();
            case UNGROUP -> edits.ungroup();
            case RAISE, LOWER -> edits.step(action() == Action.RAISE);
            case SELECT_ABOVE -> map.session().layers().step(1);
            case SELECT_BELOW -> map.session().layers().step(-1);
            case SELECT_ALL -> edits.selectAll();
            case HIDE -> edits.toggle(LayerSwitch.HIDDEN, edits.selectedIds());
            case LOCK -> edits.toggle(LayerSwitch.LOCKED, edits.selectedIds());
            case HIDE_OTHERS -> edits.toggleOthers(LayerSwitch.HIDDEN);
            case LOCK_OTHERS -> edits.toggleOthers(LayerSwitch.LOCKED);
            case PROPERTIES -> new LayerDialog(HandlerUtil.getActiveShell(event), map).ask();
        }
    }

    /** A layer that was refused, or that waits behind a long edit, has no name to change yet. */
    private static void addAndRename(IWorkbenchPage page, OpenMap map, Runnable add) {
        int id = map.session().map().nextLayerId();
        add.run();
        if (map.session().map().findLayer(id).isPresent()) {
            LayersView.renameCurrent(page);
        }
    }
}
