package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.ActiveMapTracker;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Subscription;
import org.tilewright.tools.EditSession;

/** The active map's layers, top first. Selecting one makes it current; its eye hides it. */
public final class LayersView extends ViewPart {
    private static final int ICON_COLUMN_POINTS = 30;
    private static final int EYE_COLUMN = 2;

    private @Nullable TreeViewer viewer;
    private @Nullable EditSession session;
    private List<LayerInfo> shown = List.of();

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        TreeViewer tree = new TreeViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        viewer = tree;
        tree.setContentProvider(new LayerTree());
        tree.setAutoExpandLevel(AbstractTreeViewer.ALL_LEVELS);
        ColumnViewerToolTipSupport.enableFor(tree);
        TreeColumnLayout layout = new TreeColumnLayout();
        parent.setLayout(layout);
        ResourceManager images = new LocalResourceManager(JFaceResources.getResources(), parent);
        List<Function<Layer, LayerCell>> columns = List.of(
                layer -> new LayerCell(layer.name(), "layer-" + layer.kind(), null),
                layer -> layer.info().locked() ? new LayerCell("", "locked", "Locked") : new LayerCell("", null, null),
                layer -> layer.info().visible()
                        ? new LayerCell("", "visible", "Hide")
                        : new LayerCell("", "hidden", "Show"));
        for (Function<Layer, LayerCell> content : columns) {
            TreeViewerColumn column = new TreeViewerColumn(tree, SWT.NONE);
            column.setLabelProvider(new LayerLabels(images, content));
            boolean first = tree.getTree().getColumnCount() == 1;
            layout.setColumnData(
                    column.getColumn(),
                    first ? new ColumnWeightData(1) : new ColumnPixelData(ICON_COLUMN_POINTS, false));
        }
        tree.getTree()
                .addListener(
                        SWT.Selection,
                        event -> select(tree.getStructuredSelection().getFirstElement()));
        tree.getTree().addListener(SWT.MouseDown, event -> clicked(tree.getCell(new Point(event.x, event.y))));
        tree.getTree().addListener(SWT.DefaultSelection, event -> event.doit = false);
        ActiveMapTracker.follow(getSite().getWorkbenchWindow(), parent, map -> follow(tree, map));
    }

    @Override
    public void setFocus() {
        if (viewer != null) {
            viewer.getControl().setFocus();
        }
    }

    private List<Subscription> follow(TreeViewer tree, Optional<OpenMap> map) {
        EditSession followed = map.map(OpenMap::session).orElse(null);
        session = followed;
        tree.setInput(followed);
        if (followed == null) {
            return List.of();
        }
        refresh(tree, followed);
        return List.of(
                followed.accelerator().onChange(change -> refresh(tree, followed)),
                followed.onChoice(unused -> refresh(tree, followed)));
    }

    private void refresh(TreeViewer tree, EditSession followed) {
        List<LayerInfo> infos =
                followed.map().allLayers().stream().map(Layer::info).toList();
        if (!infos.equals(shown)) {
            shown = infos;
            tree.refresh();
        }
        followed.layer()
                .map(layer -> new StructuredSelection(new LayerTree.Row(followed, layer.id())))
                .filter(selection -> !selection.equals(tree.getSelection()))
                .ifPresent(selection -> tree.setSelection(selection, true));
    }

    private void select(@Nullable Object element) {
        if (session != null && element instanceof LayerTree.Row row) {
            session.layers().select(row.layerId());
        }
    }

    private void clicked(@Nullable ViewerCell cell) {
        if (cell != null && cell.getColumnIndex() == EYE_COLUMN && cell.getElement() instanceof LayerTree.Row row) {
            boolean show = !row.layer().info().visible();
            row.session().edit(show ? "Show Layer" : "Hide Layer", edit -> edit.setVisible(row.layerId(), show));
        }
    }

    private record LayerCell(
            String text, @Nullable String icon, @Nullable String tip) {}

    private static final class LayerLabels extends ColumnLabelProvider {
        private final ResourceManager images;
        private final Function<Layer, LayerCell> content;

        LayerLabels(ResourceManager images, Function<Layer, LayerCell> content) {
            this.images = images;
            this.content = content;
        }

        @Override
        public String getText(Object row) {
            return cellOf(row).text();
        }

        @Override
        public @Nullable Image getImage(Object row) {
            String icon = cellOf(row).icon();
            return icon == null ? null : images.get(Icons.named(LayersView.class, icon));
        }

        @Override
        public @Nullable String getToolTipText(Object row) {
            return cellOf(row).tip();
        }

        private LayerCell cellOf(Object row) {
            return content.apply(((LayerTree.Row) row).layer());
        }
    }
}
