package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.Places;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.internal.Counts;
import org.tilewright.project.internal.checks.Checks;
import org.tilewright.project.internal.checks.Finding;
import org.tilewright.project.internal.search.Scopes;

/** What is wrong in the open files, and in those that the user has had checked. A double click locates a missing file, or goes to the place. */
public final class ProblemsView extends ViewPart {
    private static final int MOST_ROWS = 500;
    private static final Color LINK = new Color(0x45, 0x90, 0xD6);

    private List<Finding> findings = List.of();
    private List<Finding> inOpenFiles = List.of();
    private List<Finding> inOthers = List.of();
    private @Nullable Table table;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite bar = Widgets.strip(parent, 3);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(6, 3).applyTo(bar);
        Composite body = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        Table list = new Table(body, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        table = list;
        TableRows<Optional<Finding>> rows = new TableRows<>(
                list,
                ProblemsView::fill,
                new ColumnWeightData(1),
                new ColumnWeightData(1),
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
        Runnable show = () -> {
            Set<Path> open = Services.get(Documents.class).openFiles().stream()
                    .map(OpenFile::file)
                    .collect(Collectors.toSet());
            findings = Stream.concat(
                            inOpenFiles.stream(), inOthers.stream().filter(finding -> !open.contains(finding.file())))
                    .distinct()
                    .sorted(Comparator.comparing(finding -> finding.check().equals(Finding.SEAM)))
                    .toList();
            setPartName(name + (findings.isEmpty() ? "" : " (" + findings.size() + ")"));
            rows.show(
                    findings.isEmpty()
                            ? List.of(Optional.empty())
                            : findings.stream()
                                    .limit(MOST_ROWS)
                                    .map(Optional::of)
                                    .toList());
        };
        new ProblemWatch(getSite().getPage(), parent, found -> {
            inOpenFiles = found;
            show.run();
        });
        addCheckingTo(bar, show);
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(table).ifPresent(Table::setFocus);
    }

    private void addCheckingTo(Composite bar, Runnable show) {
        ExtentChoice extent = new ExtentChoice(bar, getSite().getWorkbenchWindow(), Scopes.Extent.PROJECT);
        Button start = new Button(bar, SWT.PUSH);
        start.setText("Check");
        Label status = new Label(bar, SWT.NONE);
        status.setText("Open files are checked as you work.");
        Widgets.stretch(status, 60);
        Checks checks = Services.get(Checks.class);
        start.addListener(
                SWT.Selection,
                event -> extent.run(
                                "Check Files",
                                (files, folder, progress) -> Map.entry(files.size(), checks.run(files, progress)))
                        .ifPresent(outcome -> {
                            inOthers = outcome.getValue();
                            status.setText("Checked " + Counts.of(outcome.getKey(), "file") + ".");
                            show.run();
                        }));
    }

    private static void fill(TableItem item, Optional<Finding> row) {
        item.setText(row.map(finding -> new String[] {
                    finding.problem().cause(), finding.where(), finding.missing() == null ? "" : "Locate…"
                })
                .orElse(new String[] {"No problems were found.", "", ""}));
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
        Places.goTo(getSite().getPage(), finding.file(), finding.place(), Set.of());
    }
}
