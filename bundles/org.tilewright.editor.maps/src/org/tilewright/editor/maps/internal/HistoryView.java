package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Widgets;

/** The undo steps of the file in front, oldest first. Selecting one goes to it as it was after that step. */
public final class HistoryView extends ViewPart {
    /** A long history is listed for at least this many steps either way, and at most twice as many. */
    private static final int REACH = 200;

    private @Nullable Table table;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        Table list = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        table = list;
        TableRows<Step> rows = new TableRows<>(list, HistoryView::fill, new ColumnWeightData(1));
        list.addListener(SWT.Selection, event -> rows.selected().forEach(this::goTo));
        Front.follow(getSite().getWorkbenchWindow(), parent, DocumentEditor::history, front -> {
            Runnable refresh = () -> {
                List<Step> steps = front.map(HistoryView::stepsOf).orElse(List.of());
                if (!steps.equals(rows.shown())) {
                    rows.show(steps);
                    IntStream.range(0, steps.size())
                            .filter(row -> steps.get(row).ahead == 0)
                            .forEach(list::setSelection);
                }
            };
            refresh.run();
            return front.map(history -> history.onChange(changed -> refresh.run())).stream()
                    .toList();
        });
    }

    @Override
    public void setFocus() {
        if (table != null) {
            table.setFocus();
        }
    }

    private static List<Step> stepsOf(History history) {
        List<String> names = history.names();
        int block = history.position() / REACH;
        return IntStream.rangeClosed(Math.max(0, block - 1) * REACH, Math.min(names.size(), (block + 2) * REACH))
                .mapToObj(position -> new Step(
                        position == 0 ? "Start" : names.get(position - 1),
                        position,
                        Integer.signum(position - history.position())))
                .toList();
    }

    private static void fill(TableItem item, Step step) {
        item.setText(step.name);
        item.setImage(Icons.heldBy(item.getParent())
                .get(Icons.named(
                        HistoryView.class,
                        step.ahead == 0 ? "step-current" : step.ahead > 0 ? "step-undone" : "step")));
        item.setForeground(step.ahead > 0 ? Widgets.FAINT : null);
    }

    /** An edit that is still being worked out started from the map that is being left, so it is dropped. */
    private void goTo(Step step) {
        if (step.ahead != 0) {
            IWorkbenchWindow window = getSite().getWorkbenchWindow();
            Front.stage(window).ifPresent(stage -> stage.session().cancel());
            Front.history(window).ifPresent(history -> history.goTo(step.position));
        }
    }

    /** {@code ahead} is 1 for a step that is undone, 0 for the latest that is done, and else -1. */
    private record Step(String name, int position, int ahead) {}
}
