package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import org.eclipse.ui.menus.IMenuService;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Views;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Subscription;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerStack;

/** The active map's layers, top first. Its selection is the session's choice of layers. */
public final class LayersView extends ViewPart {
    private @Nullable TreeViewer viewer;
    private List<LayerInfo> shown = List.of();
    private Map<Integer, List<Integer>> shownMembers = Map.of();
    private List<Integer> chosen = List.of();

    /** A click on an eye or a lock leaves the choice of layers alone. */
    private boolean switching;

    private Optional<IWorkbenchPart> afterRenaming = Optional.empty();

    /** Opens the current layer's name for typing at once. If the map had the focus, it gets it back afterwards. */
    static void renameCurrent(IWorkbenchPage page) {
        IWorkbenchPart active = page.getActivePart();
        if (Views.activate(page, MapEditors.LAYERS_VIEW_ID).orElse(null) instanceof LayersView view) {
            TreeViewer tree = Objects.requireNonNull(view.viewer);
            if (tree.getInput() instanceof EditSession session
                    && session.layer().isPresent()) {
                tree.editElement(
                        new LayerTree.Row(session, session.layer().get().id()), 0);
                view.afterRenaming = Optional.ofNullable(active).filter(MapEditor.class::isInstance);
            }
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
        control.addListener(
                SWT.Expand,
                event -> control.getDisplay().asyncExec(() -> {
                    if (!control.isDisposed() && tree.getInput() instanceof EditSession session) {
                        showChoice(tree, session);
                    }
                }));
        MenuManager menu = new MenuManager();
        control.setMenu(menu.createContextMenu(control));
        IMenuService menus = getSite().getService(IMenuService.class);
        menus.populateContributionManager(menu, "popup:" + MapEditors.LAYERS_VIEW_ID);
        control.addDisposeListener(event -> {
            menus.releaseContributions(menu);
            menu.dispose();
        });
        returnFocusAfterRenaming(tree);
        Front.followMap(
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
        chosen = List.of();
        shown = List.of();
        shownMembers = Map.of();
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
        List<Layer> layers = session.map().allLayers();
        List<LayerInfo> infos = layers.stream().map(Layer::info).toList();
        Map<Integer, List<Integer>> members = layers.stream()
                .filter(GroupLayer.class::isInstance)
                .collect(Collectors.toMap(Layer::id, group -> LayerStack.idsOf(((GroupLayer) group).layers())));
        if (!infos.equals(shown) || !members.equals(shownMembers)) {
            tree.refresh();
            members.forEach((group, inside) -> {
                // A group that is new, or has gained a layer, unfolds.
                if (!shownMembers.getOrDefault(group, List.of()).containsAll(inside)) {
                    tree.setExpandedState(new LayerTree.Row(session, group), true);
                }
            });
            shown = infos;
            shownMembers = members;
        }
        showChoice(tree, session);
    }

    /** A new choice is brought into view. An old one may stay hidden in a group that the user has folded. */
    private void showChoice(TreeViewer tree, EditSession session) {
        List<Integer> ids = new LayerEdits(session).selectedIds();
        boolean isNew = !ids.equals(chosen);
        chosen = ids;
        List<LayerTree.Row> rows = ids.stream()
                .map(id -> new LayerTree.Row(session, id))
                .filter(row -> isNew || isUnfolded(tree, row))
                .toList();
        if (!Set.copyOf(rows).equals(Set.of(tree.getStructuredSelection().toArray()))) {
            tree.setSelection(new StructuredSelection(rows), isNew);
        }
    }

    private static boolean isUnfolded(TreeViewer tree, LayerTree.Row row) {
        return row.parent()
                .map(group -> tree.getExpandedState(group) && isUnfolded(tree, group))
                .orElse(true);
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
