package org.tilewright.editor.maps.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerStack;

/** The layers of a session's map as a tree, top first. */
final class LayerTree implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
        EditSession session = (EditSession) input;
        return rows(session, session.map().layers());
    }

    @Override
    public Object[] getChildren(Object element) {
        Row row = (Row) element;
        return rows(row.session(), row.layer().orElse(null) instanceof GroupLayer group ? group.layers() : List.of());
    }

    @Override
    public @Nullable Object getParent(Object element) {
        return element instanceof Row row ? row.parent().orElse(null) : null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return getChildren(element).length > 0;
    }

    static List<Integer> idsOf(IStructuredSelection rows) {
        return rows.stream().map(row -> ((Row) row).layerId()).toList();
    }

    private static Object[] rows(EditSession session, List<Layer> bottomFirst) {
        List<Row> rows = new ArrayList<>();
        bottomFirst.forEach(layer -> rows.add(0, new Row(session, layer.id())));
        return rows.toArray();
    }

    /** Stands for a layer through all versions of its map. */
    record Row(EditSession session, int layerId) {
        /** The tree still asks about a row while it removes it. */
        Optional<Layer> layer() {
            return session.map().findLayer(layerId);
        }

        Optional<Row> parent() {
            return LayerStack.parentOf(session.map(), layerId).map(group -> new Row(session, group.id()));
        }

        LayerEdits edits() {
            return new LayerEdits(session);
        }
    }
}
