package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationEvent;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationListener;
import org.eclipse.jface.viewers.ColumnViewerEditorDeactivationEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.menus.IMenuService;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.ActiveMapTracker;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.Subscription;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerStack;

/** The active map's layers, top first. Its selection is the session's choice of layers. */
public final class LayersView extends ViewPart {
    private @Nullable TreeViewer viewer;
    /** What the rows show: each layer's values, and for a group its members. */
    private Map<Integer, List<Object>> shown = Map.of();

    private List<Integer> shownAtTop = List.of();

    /** A click on an eye or a lock leaves the choice of layers alone. */
    private boolean switching;

    private Optional<IWorkbenchPart> afterRenaming = Optional.empty();

    /** Opens the current layer's name for typing at once. If the map had the focus, it gets it back afterwards. */
    static void renameCurrent(IWorkbenchPage page) {
        IWorkbenchPart active = page.getActivePart();
        try {
            LayersView view = (LayersView) page.showView(MapEditors.LAYERS_VIEW_ID);
            TreeViewer tree = Objects.requireNonNull(view.viewer);
            if (tree.getInput() instanceof EditSession session
                    && session.layer().isPresent()) {
                tree.editElement(
                        new LayerTree.Row(session, session.layer().get().id()), 0);
                view.afterRenaming = Optional.ofNullable(active).filter(MapEditor.class::isInstance);
            }
        } catch (PartInitException failure) {
            ILog.get().log(failure.getStatus());
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite list = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(list);
        TreeViewer tree = new TreeViewer(list, SWT.MULTI | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        viewer = tree;
        tree.setUseHashlookup(true);
        tree.setContentProvider(new LayerTree());
        LayerColumns columns = new LayerColumns(tree);
        LayerDrop.install(tree);
        OpacityBar opacity = new OpacityBar(parent);

        Tree control = tree.getTree();
        control.addListener(
                SWT.MouseDown, event -> switching = event.button == 1 && columns.click(new Point(event.x, event.y)));
        control.addListener(SWT.KeyDown, event -> switching = false);
        control.addListener(SWT.Selection, event -> choose(tree, event.item == null ? null : event.item.getData()));
        MenuManager menu = new MenuManager();
        control.setMenu(menu.createContextMenu(control));
        getSite()
                .getService(IMenuService.class)
                .populateContributionManager(menu, "popup:" + MapEditors.LAYERS_VIEW_ID);
        returnFocusAfterRenaming(tree);
        ActiveMapTracker.follow(
                getSite().getWorkbenchWindow(), parent, map -> follow(tree, opacity, map.map(OpenMap::session)));
    }

    @Override
    public void setFocus() {
        if (viewer != null && !viewer.isCellEditorActive()) {
            viewer.getControl().setFocus();
        }
    }

    private void returnFocusAfterRenaming(TreeViewer tree) {
        tree.getColumnViewerEditor().addEditorActivationListener(new ColumnViewerEditorActivationListener() {
            @Override
            public void beforeEditorActivated(ColumnViewerEditorActivationEvent event) {}

            @Override
            public void afterEditorActivated(ColumnViewerEditorActivationEvent event) {}

            @Override
            public void beforeEditorDeactivated(ColumnViewerEditorDeactivationEvent event) {}

            @Override
            public void afterEditorDeactivated(ColumnViewerEditorDeactivationEvent event) {
                Optional<IWorkbenchPart> part = afterRenaming;
                afterRenaming = Optional.empty();
                if (tree.getControl().isFocusControl()) {
                    part.ifPresent(getSite().getPage()::activate);
                }
            }
        });
    }

    private List<Subscription> follow(TreeViewer tree, OpacityBar opacity, Optional<EditSession> followed) {
        afterRenaming = Optional.empty();
        tree.cancelEditing();
        shown = Map.of();
        tree.setInput(followed.orElse(null));
        HighlightHandler.refresh(getSite().getWorkbenchWindow());
        Runnable refresh = () -> {
            followed.ifPresent(session -> refresh(tree, session));
            opacity.show(followed);
        };
        refresh.run();
        return followed.map(session -> List.of(
                        session.accelerator().onChange(change -> refresh.run()),
                        session.onChoice(unused -> refresh.run())))
                .orElse(List.of());
    }

    private void refresh(TreeViewer tree, EditSession session) {
        Map<Integer, List<Object>> rows = session.map().allLayers().stream()
                .collect(Collectors.toMap(
                        Layer::id,
                        layer -> List.of(
                                layer.info(),
                                layer instanceof GroupLayer group ? LayerStack.idsOf(group.layers()) : List.of())));
        List<Integer> atTop = LayerStack.idsOf(session.map().layers());
        if (!rows.equals(shown) || !atTop.equals(shownAtTop)) {
            Set<Integer> known = shown.keySet();
            shown = rows;
            shownAtTop = atTop;
            tree.refresh();
            session.map().allLayers().stream()
                    .filter(layer -> layer instanceof GroupLayer && !known.contains(layer.id()))
                    .forEach(group -> tree.setExpandedState(new LayerTree.Row(session, group.id()), true));
        }
        showChoice(tree, session);
    }

    private void showChoice(TreeViewer tree, EditSession session) {
        List<Integer> ids = new LayerEdits(session).selectedIds();
        if (!Set.copyOf(ids).equals(Set.copyOf(LayerTree.idsOf(tree.getStructuredSelection())))) {
            tree.setSelection(
                    new StructuredSelection(ids.stream()
                            .map(id -> new LayerTree.Row(session, id))
                            .toList()),
                    !switching);
        }
    }

    /** The row that was clicked becomes current. There is always a layer selected. */
    private void choose(TreeViewer tree, @Nullable Object clicked) {
        if (tree.getInput() instanceof EditSession session) {
            List<Integer> ids = LayerTree.idsOf(tree.getStructuredSelection());
            if (!switching) {
                Stream<Integer> first = Stream.concat(
                        clicked instanceof LayerTree.Row row ? Stream.of(row.layerId()) : Stream.empty(),
                        session.layer().stream().map(Layer::id));
                session.layers()
                        .select(Stream.concat(first.filter(ids::contains), ids.stream())
                                .toList());
            }
            showChoice(tree, session);
        }
    }
}
