package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerEditor;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationEvent;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationStrategy;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.TreeViewerEditor;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Icons;
import org.tilewright.model.Layer;
import org.tilewright.tools.internal.maps.LayerSwitch;

/** The columns of the Layers view: a name that can be edited, and a lock and an eye that can be clicked. */
final class LayerColumns {
    private static final int SWITCH_POINTS = 30;
    private static final List<LayerSwitch> SWITCHES = List.of(LayerSwitch.LOCKED, LayerSwitch.HIDDEN);

    private final TreeViewer tree;
    private final TreeColumnLayout layout = new TreeColumnLayout();
    private final ResourceManager images;

    /** The tree must be alone in its parent. */
    LayerColumns(TreeViewer tree) {
        this.tree = tree;
        tree.getTree().getParent().setLayout(layout);
        images = JFaceResources.managerFor(tree.getTree());

        column(
                        new ColumnWeightData(1),
                        layer -> new Content(layer.name(), Icons.named(LayerColumns.class, "layer-" + layer.kind())))
                .setEditingSupport(new Renaming(tree));
        for (LayerSwitch which : SWITCHES) {
            column(
                    new ColumnPixelData(SWITCH_POINTS, false),
                    layer -> new Content("", iconOf(which, which.isOn(layer))));
        }
        TreeViewerEditor.create(
                tree,
                new ColumnViewerEditorActivationStrategy(tree) {
                    @Override
                    protected boolean isEditorActivationEvent(ColumnViewerEditorActivationEvent event) {
                        return event.eventType == ColumnViewerEditorActivationEvent.PROGRAMMATIC
                                || event.eventType == ColumnViewerEditorActivationEvent.MOUSE_DOUBLE_CLICK_SELECTION;
                    }
                },
                ColumnViewerEditor.DEFAULT);
    }

    /** Toggles the eye or lock at this place, and returns whether there is one. */
    boolean click(Point place) {
        ViewerCell cell = tree.getCell(place);
        if (cell != null && cell.getColumnIndex() > 0 && cell.getElement() instanceof LayerTree.Row row) {
            row.edits().toggle(SWITCHES.get(cell.getColumnIndex() - 1), List.of(row.layerId()));
            return true;
        }
        return false;
    }

    private static ImageDescriptor iconOf(LayerSwitch which, boolean on) {
        return switch (which) {
            case HIDDEN -> Icons.named(on ? "hidden" : "visible");
            case LOCKED -> Icons.named(LayerColumns.class, on ? "locked" : "unlocked");
        };
    }

    private TreeViewerColumn column(ColumnLayoutData width, Function<Layer, Content> content) {
        Function<Object, Optional<Content>> of =
                row -> ((LayerTree.Row) row).layer().map(content);
        TreeViewerColumn column = new TreeViewerColumn(tree, SWT.NONE);
        layout.setColumnData(column.getColumn(), width);
        column.setLabelProvider(new ColumnLabelProvider() {
            @Override
            public String getText(Object row) {
                return of.apply(row).map(Content::text).orElse("");
            }

            @Override
            public @Nullable Image getImage(Object row) {
                return of.apply(row).map(each -> images.get(each.icon())).orElse(null);
            }
        });
        return column;
    }

    private record Content(String text, ImageDescriptor icon) {}

    private static final class Renaming extends EditingSupport {
        private final TextCellEditor editor;

        Renaming(TreeViewer tree) {
            super(tree);
            editor = new TextCellEditor(tree.getTree());
        }

        @Override
        protected CellEditor getCellEditor(Object row) {
            return editor;
        }

        @Override
        protected boolean canEdit(Object row) {
            return true;
        }

        @Override
        protected Object getValue(Object row) {
            return ((LayerTree.Row) row).layer().map(Layer::name).orElse("");
        }

        @Override
        protected void setValue(Object element, Object name) {
            LayerTree.Row row = (LayerTree.Row) element;
            row.edits().rename(row.layerId(), (String) name);
        }
    }
}
