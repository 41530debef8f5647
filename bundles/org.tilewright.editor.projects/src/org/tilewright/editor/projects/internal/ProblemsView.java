package org.tilewright.editor.projects.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.projects.Finding;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.Widgets;

/** What is wrong in the open files. A double click locates a missing file, or goes to the place. */
public final class ProblemsView extends ViewPart {
    private List<Finding> findings = List.of();
    private @Nullable Table table;

    @Override
    public void createPartControl(Composite parent) {
        Table rows = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        table = rows;
        TableColumnLayout columns = new TableColumnLayout();
        for (ColumnLayoutData width :
                List.of(new ColumnWeightData(5), new ColumnWeightData(4), new ColumnPixelData(80, false))) {
            columns.setColumnData(new TableColumn(rows, SWT.NONE), width);
        }
        parent.setLayout(columns);
        rows.addListener(
                SWT.DefaultSelection,
                event -> selected(rows).ifPresent(finding -> {
                    if (finding.missing() == null) {
                        goTo(finding);
                    } else {
                        locate(finding);
                    }
                }));
        rows.addListener(
                SWT.MouseUp,
                event -> selected(rows)
                        .filter(finding -> event.button == 1
                                && event.count == 1
                                && rows.getSelection()[0].getBounds(2).contains(event.x, event.y))
                        .ifPresent(this::locate));
        rows.addListener(
                SWT.Selection,
                event -> rows.setToolTipText(selected(rows)
                        .map(finding -> Widgets.literal(finding.problem().toString()))
                        .orElse("")));
        Widgets.popUp(
                rows,
                menu -> selected(rows).ifPresent(finding -> {
                    if (finding.missing() != null) {
                        menu.add(Widgets.action("&Locate File…", null, () -> locate(finding)));
                    }
                    menu.add(Widgets.action("&Go to It", null, () -> goTo(finding)));
                }));
        new ProblemWatch(getSite().getPage(), parent, found -> show(rows, found));
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(table).ifPresent(Table::setFocus);
    }

    private Optional<Finding> selected(Table rows) {
        return Arrays.stream(rows.getSelection())
                .map(item -> (Finding) item.getData())
                .filter(Objects::nonNull)
                .findFirst();
    }

    private void show(Table rows, List<Finding> found) {
        if (found.equals(findings) && rows.getItemCount() > 0) {
            return;
        }
        findings = found;
        // An IDE has a Problems view of its own.
        String name = PlatformUI.getWorkbench().getViewRegistry().find(IPageLayout.ID_PROBLEM_VIEW) == null
                ? "Problems"
                : "Map Problems";
        setPartName(name + (found.isEmpty() ? "" : " (" + found.size() + ")"));
        rows.removeAll();
        for (Finding finding : found) {
            TableItem item = new TableItem(rows, SWT.NONE);
            item.setData(finding);
            item.setText(
                    new String[] {finding.problem().cause(), finding.where(), finding.missing() == null ? "" : "Locate…"
                    });
            item.setImage(JFaceResources.managerFor(rows).get(Icons.named(ProblemsView.class, "problems")));
            item.setForeground(2, new Color(0x45, 0x90, 0xD6));
        }
        if (found.isEmpty()) {
            TableItem none = new TableItem(rows, SWT.NONE);
            none.setText("The open files have no problems.");
            none.setForeground(Widgets.FAINT);
        }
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
