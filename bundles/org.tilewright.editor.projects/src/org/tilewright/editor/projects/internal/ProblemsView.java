package org.tilewright.editor.projects.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.projects.Finding;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Widgets;

/** What is wrong in the open files. A double click locates a missing file, or goes to the place. */
public final class ProblemsView extends ViewPart {
    private static final int MOST_ROWS = 500;
    private static final Color LINK = new Color(0x45, 0x90, 0xD6);

    private List<Finding> findings = List.of();
    private @Nullable Table table;

    @Override
    public void createPartControl(Composite parent) {
        Table list = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        table = list;
        TableRows<Optional<Finding>> rows = new TableRows<>(
                list,
                ProblemsView::fill,
                new ColumnWeightData(5),
                new ColumnWeightData(4),
                new ColumnPixelData(80, false));
        Supplier<Optional<Finding>> selected =
                () -> rows.selected().stream().flatMap(Optional::stream).findFirst();
        list.addListener(
                SWT.DefaultSelection,
                event -> selected.get().ifPresent(finding -> {
                    if (finding.missing() == null) {
                        goTo(finding);
                    } else {
                        locate(finding);
                    }
                }));
        list.addListener(
                SWT.MouseUp,
                event -> selected.get()
                        .filter(finding -> event.button == 1
                                && event.count == 1
                                && list.getSelection()[0].getBounds(2).contains(event.x, event.y))
                        .ifPresent(this::locate));
        list.addListener(
                SWT.Selection,
                event -> list.setToolTipText(selected.get()
                        .map(finding -> Widgets.literal(
                                finding.problem() + "\n" + finding.place().text()))
                        .orElse("")));
        Widgets.popUp(
                list,
                menu -> selected.get().ifPresent(finding -> {
                    if (finding.missing() != null) {
                        menu.add(Widgets.action("&Locate File…", null, () -> locate(finding)));
                    }
                    menu.add(Widgets.action("&Go to It", null, () -> goTo(finding)));
                }));
        // An IDE has a Problems view of its own.
        String name = PlatformUI.getWorkbench().getViewRegistry().find(IPageLayout.ID_PROBLEM_VIEW) == null
                ? "Problems"
                : "Map Problems";
        new ProblemWatch(getSite().getPage(), parent, found -> {
            findings = found;
            setPartName(name + (found.isEmpty() ? "" : " (" + found.size() + ")"));
            rows.show(
                    found.isEmpty()
                            ? List.of(Optional.empty())
                            : found.stream().limit(MOST_ROWS).map(Optional::of).toList());
        });
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(table).ifPresent(Table::setFocus);
    }

    private static void fill(TableItem item, Optional<Finding> row) {
        item.setText(row.map(finding -> new String[] {
                    finding.problem().cause(), finding.where(), finding.missing() == null ? "" : "Locate…"
                })
                .orElse(new String[] {"The open files have no problems.", "", ""}));
        item.setImage(
                row.isEmpty() ? null : Icons.heldBy(item.getParent()).get(Icons.named(ProblemsView.class, "problems")));
        item.setForeground(0, row.isEmpty() ? Widgets.FAINT : null);
        item.setForeground(2, LINK);
    }

    private void locate(Finding finding) {
        Optional.ofNullable(finding.missing())
                .ifPresent(missing -> new Locating(getSite().getPage(), finding, missing, findings).start());
    }

    private void goTo(Finding finding) {
        if (OpenEditors.open(getSite().getPage(), finding.file(), OpenEditors.editorIdFor(finding.file()))
                        .orElse(null)
                instanceof MapEditor editor) {
            editor.whenLoaded(loaded -> loaded.ifPresent(map -> {
                map.session().layers().select(finding.place().layerId());
                map.session().objects().select(Set.of(finding.place().objectId()));
                map.stage().reveal(finding.place().objectId(), true);
            }));
        }
    }
}
