package org.tilewright.editor.maps.internal;

import java.util.List;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerDropAdapter;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.GroupLayer;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerPlace;
import org.tilewright.tools.internal.maps.LayerStack;

/** Lets the rows of the Layers view be dragged between other rows and onto groups. */
final class LayerDrop extends ViewerDropAdapter {
    private List<Integer> dragged = List.of();

    private LayerDrop(TreeViewer tree) {
        super(tree);
    }

    static void install(TreeViewer tree) {
        LayerDrop drop = new LayerDrop(tree);
        Transfer[] transfers = {LocalSelectionTransfer.getTransfer()};
        tree.addDropSupport(DND.DROP_MOVE, transfers, drop);
        tree.addDragSupport(DND.DROP_MOVE, transfers, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                drop.dragged = LayerTree.idsOf(tree.getStructuredSelection());
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                drop.dragged = List.of();
            }
        });
    }

    @Override
    public boolean validateDrop(@Nullable Object target, int operation, TransferData type) {
        return !dragged.isEmpty()
                && !(target instanceof LayerTree.Row row
                        && LayerStack.withMembers(row.session().map(), dragged).contains(row.layerId()));
    }

    /** Only a group takes a drop on itself. Any other row is split into an upper and a lower half. */
    @Override
    protected int determineLocation(DropTargetEvent event) {
        if (event.item instanceof TreeItem item
                && item.getData() instanceof LayerTree.Row row
                && !(row.layer().orElse(null) instanceof GroupLayer)) {
            Rectangle box = item.getBounds();
            return item.getParent().toControl(event.x, event.y).y < box.y + box.height / 2
                    ? LOCATION_BEFORE
                    : LOCATION_AFTER;
        }
        return super.determineLocation(event);
    }

    @Override
    public boolean performDrop(@Nullable Object data) {
        if (getViewer().getInput() instanceof EditSession session && !dragged.isEmpty()) {
            new LayerEdits(session).move(dragged, place(session));
            return true;
        }
        return false;
    }

    /** The space under the last row is the bottom of the map's stack. */
    private LayerPlace place(EditSession session) {
        if (!(getCurrentTarget() instanceof LayerTree.Row row)) {
            return new LayerPlace(
                    LayerPlace.Side.BELOW, session.map().layers().get(0).id());
        }
        boolean inside = getCurrentLocation() == LOCATION_ON
                || (getCurrentLocation() == LOCATION_AFTER && ((TreeViewer) getViewer()).getExpandedState(row));
        if (inside && row.layer().orElse(null) instanceof GroupLayer) {
            return new LayerPlace(LayerPlace.Side.TOP_OF, row.layerId());
        }
        return new LayerPlace(
                getCurrentLocation() == LOCATION_BEFORE ? LayerPlace.Side.ABOVE : LayerPlace.Side.BELOW, row.layerId());
    }
}
