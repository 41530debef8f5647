package org.tilewright.editor.maps.internal;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.tools.EditSession;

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
        return rows(row.session(), row.layer() instanceof GroupLayer group ? group.layers() : List.of());
    }

    @Override
    public @Nullable Object getParent(Object element) {
        return null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return getChildren(element).length > 0;
    }

    private static Object[] rows(EditSession session, List<Layer> bottomFirst) {
        List<Row> rows = new ArrayList<>();
        bottomFirst.forEach(layer -> rows.add(0, new Row(session, layer.id())));
        return rows.toArray();
    }

    /** Stands for a layer through all versions of its map. */
    record Row(EditSession session, int layerId) {
        Layer layer() {
            return session.map().layer(layerId);
        }
    }
}
