package org.tilewright.editor.properties.internal;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;

/** Shows the rows of one version of a sheet after another. It keeps what is unfolded, selected and scrolled to. */
final class LineTree {
    private static final int ICON_POINTS = 24;
    private static final int MOST_NAME_POINTS = 190;

    final Tree tree;

    private final LineLooks looks;
    private final Set<List<String>> unfolded = new HashSet<>();
    private List<String> selected = List.of();

    /** The tree must be alone in its parent. */
    LineTree(Composite parent) {
        tree = new Tree(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        TreeColumnLayout columns = new TreeColumnLayout();
        for (ColumnLayoutData width : List.of(
                new ColumnWeightData(1),
                new ColumnWeightData(1),
                new ColumnPixelData(ICON_POINTS, false),
                new ColumnPixelData(ICON_POINTS, false))) {
            columns.setColumnData(new TreeColumn(tree, SWT.NONE), width);
        }
        parent.setLayout(columns);
        parent.addListener(
                SWT.Resize,
                event -> columns.setColumnData(
                        tree.getColumn(LineLooks.NAME),
                        parent.getSize().x > 2 * (MOST_NAME_POINTS + ICON_POINTS)
                                ? new ColumnPixelData(MOST_NAME_POINTS)
                                : new ColumnWeightData(1)));
        looks = new LineLooks(tree);
        tree.addListener(SWT.Expand, event -> {
            unfolded.add(lineOf((TreeItem) event.item).key());
            fillChildren((TreeItem) event.item);
        });
        tree.addListener(
                SWT.Collapse,
                event -> unfolded.remove(lineOf((TreeItem) event.item).key()));
        tree.addListener(
                SWT.Selection,
                event -> selection().ifPresent(item -> selected = lineOf(item).key()));
    }

    static Line lineOf(TreeItem item) {
        return (Line) item.getData();
    }

    void show(List<Line> lines) {
        tree.setItemCount(lines.size());
        fill(tree.getItems(), lines);
        select(selected);
    }

    Optional<TreeItem> selection() {
        return Arrays.stream(tree.getSelection())
                .filter(item -> item.getData() != null)
                .findFirst();
    }

    /** It is remembered for when a sheet has such a row. */
    Optional<TreeItem> select(List<String> key) {
        selected = key;
        Optional<TreeItem> found =
                items().stream().filter(item -> lineOf(item).key().equals(key)).findFirst();
        if (!found.equals(selection())) {
            found.ifPresentOrElse(tree::setSelection, tree::deselectAll);
        }
        return found;
    }

    void setUnfolded(TreeItem item, boolean open) {
        if (open) {
            unfolded.add(lineOf(item).key());
        } else {
            unfolded.remove(lineOf(item).key());
        }
        fillChildren(item);
        item.setExpanded(open);
    }

    /** Those that are not folded away, from the top. */
    List<TreeItem> items() {
        return Arrays.stream(tree.getItems()).flatMap(this::withChildren).toList();
    }

    private Stream<TreeItem> withChildren(TreeItem item) {
        return Stream.concat(
                Stream.of(item),
                unfolded.contains(lineOf(item).key())
                        ? Arrays.stream(item.getItems()).flatMap(this::withChildren)
                        : Stream.empty());
    }

    private void fill(TreeItem[] items, List<Line> lines) {
        for (int i = 0; i < items.length; i++) {
            items[i].setData(lines.get(i));
            looks.apply(items[i], lines.get(i).row());
            fillChildren(items[i]);
            items[i].setExpanded(unfolded.contains(lines.get(i).key()));
        }
    }

    /** A folded row has one blank child, since a class may contain itself. */
    private void fillChildren(TreeItem item) {
        Line line = lineOf(item);
        if (unfolded.contains(line.key())) {
            List<Line> children = line.children();
            item.setItemCount(children.size());
            fill(item.getItems(), children);
        } else {
            item.setItemCount(line.row().hasChildren() ? 1 : 0);
        }
    }
}
