package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.themes.ColorUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.model.Subscription;

/** The undo steps of the file in front, oldest first. Selecting one goes to it as it was after that step. */
public final class HistoryView extends ViewPart {
    private @Nullable Table table;

    /** Row 0 is the map before the oldest step, so a row's index is a position in the history. */
    private List<String> steps = List.of();

    private int position = -1;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        Table rows = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL | SWT.V_SCROLL | SWT.NO_SCROLL);
        table = rows;
        TableColumnLayout layout = new TableColumnLayout();
        layout.setColumnData(new TableColumn(rows, SWT.NONE), new ColumnWeightData(1));
        parent.setLayout(layout);
        ResourceManager images = new LocalResourceManager(JFaceResources.getResources(), parent);
        rows.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index, images));
        rows.addListener(SWT.Selection, event -> goTo(rows.getSelectionIndex()));
        Front.follow(getSite().getWorkbenchWindow(), parent, DocumentEditor::history, history -> follow(rows, history));
    }

    @Override
    public void setFocus() {
        if (table != null) {
            table.setFocus();
        }
    }

    private List<Subscription> follow(Table rows, Optional<History> followed) {
        position = -1;
        rows.removeAll();
        return followed.map(history -> {
                    refresh(rows, history);
                    return List.of(history.onChange(changed -> refresh(rows, changed)));
                })
                .orElse(List.of());
    }

    private void refresh(Table rows, History history) {
        List<String> names = history.names();
        if (position != history.position() || !names.equals(steps)) {
            steps = names;
            position = history.position();
            rows.setItemCount(names.size() + 1);
            rows.clearAll();
            rows.setSelection(position);
        }
    }

    private void fill(TableItem item, int index, ResourceManager images) {
        item.setText(index == 0 ? "Start" : steps.get(index - 1));
        boolean undone = index > position;
        item.setImage(images.get(
                Icons.named(HistoryView.class, index == position ? "step-current" : undone ? "step-undone" : "step")));
        Table rows = item.getParent();
        item.setForeground(
                undone
                        ? new Color(ColorUtil.blend(
                                rows.getForeground().getRGB(),
                                rows.getBackground().getRGB()))
                        : null);
    }

    /** An edit that is still being worked out started from the map that is being left, so it is dropped. */
    private void goTo(int target) {
        if (target >= 0 && target != position) {
            IWorkbenchWindow window = getSite().getWorkbenchWindow();
            Front.stage(window).ifPresent(stage -> stage.session().cancel());
            Front.history(window).ifPresent(history -> history.goTo(target));
        }
    }
}
