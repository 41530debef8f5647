package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.part.ViewPart;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.Places;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Reports;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Problem;
import org.tilewright.model.internal.Counts;
import org.tilewright.project.Place;
import org.tilewright.project.internal.search.Hit;
import org.tilewright.project.internal.search.Query;
import org.tilewright.project.internal.search.Replacement;
import org.tilewright.project.internal.search.Replacing;
import org.tilewright.project.internal.search.Search;

/** Finds and replaces in the file in front, or in its folder, world or project. A double click goes to the place. */
public final class SearchView extends ViewPart {
    private static final int MOST_ROWS = 500;

    private final Search search = new Search(Services.get(Documents.class), Services.get(Formats.class));
    private Optional<SearchForm> form = Optional.empty();
    private BiConsumer<List<Hit>, String> results = (hits, summary) -> {};

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        GridLayoutFactory.fillDefaults().margins(4, 4).spacing(0, 4).applyTo(parent);
        form = Optional.of(new SearchForm(parent, getSite().getWorkbenchWindow(), this::find, this::replace));
        Composite body = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        Table table = new Table(body, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        TableRows<Hit> rows = new TableRows<>(
                table,
                (item, hit) -> item.setText(new String[] {
                    String.valueOf(hit.file().getFileName()), hit.place().toString(), hit.text()
                }),
                new ColumnWeightData(2),
                new ColumnWeightData(4),
                new ColumnWeightData(4));
        table.addListener(
                SWT.DefaultSelection,
                event -> rows.selected()
                        .forEach(hit -> Places.goTo(getSite().getPage(), hit.file(), hit.place(), hit.tiles())));
        table.addListener(
                SWT.Selection,
                event -> rows.selected()
                        .forEach(hit -> table.setToolTipText(Widgets.literal(hit.file() + "\n" + hit.text()))));
        Label status = new Label(parent, SWT.NONE);
        Widgets.stretch(status, 60);
        results = (hits, summary) -> {
            rows.show(hits.stream().limit(MOST_ROWS).toList());
            status.setText(Widgets.literal(summary));
        };
    }

    @Override
    public void setFocus() {
        form.ifPresent(SearchForm::setFocus);
    }

    private void find() {
        Function<Path, Query> query = form.orElseThrow().query();
        List<Hit> first = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        form.orElseThrow()
                .extent
                .run("Search", (files, folder, progress) -> {
                    long[] count = {0};
                    search.run(
                            query.apply(folder),
                            files,
                            hit -> {
                                if (count[0]++ < MOST_ROWS) {
                                    first.add(hit);
                                }
                            },
                            problems::add,
                            progress);
                    return "Searched " + Counts.of(files.size(), "file") + ": " + Counts.of(count[0], "result")
                            + (count[0] > MOST_ROWS ? ". The first " + MOST_ROWS + " are shown." : ".");
                })
                .ifPresent(summary -> results.accept(first, summary));
        Reports.showWarnings("Files Left Out", "These files could not be searched.", problems);
    }

    private void replace(boolean preview) {
        Function<Path, Replacement> replacement = form.orElseThrow().replacement();
        MapFiles workspace = MapFiles.ofWorkbench();
        ExtentChoice extent = form.orElseThrow().extent;
        Optional<Replacing.Outcome> planned = extent.run(
                "Replace",
                (files, folder, progress) -> new Replacing(search, replacement.apply(folder), files).dryRun(progress));
        planned.ifPresent(plan -> results.accept(
                rowsOf(plan),
                "Replace All would change " + Counts.of(plan.changed().size(), "file") + "."));
        if (!preview && planned.filter(this::isAgreed).isPresent()) {
            extent.run(
                            "Replace",
                            (files, folder, progress) -> new Replacing(search, replacement.apply(folder), files)
                                    .run(workspace::at, progress))
                    .ifPresent(outcome -> {
                        outcome.edits().forEach(Runnable::run);
                        results.accept(
                                rowsOf(outcome),
                                "Changed " + Counts.of(outcome.changed().size(), "file") + "."
                                        + (outcome.edits().isEmpty()
                                                ? ""
                                                : " Those that are open have yet to be saved."));
                    });
        }
    }

    private static List<Hit> rowsOf(Replacing.Outcome outcome) {
        return Stream.concat(
                        outcome.warnings().stream()
                                .map(warning -> new Hit(warning.file(), Place.of("Warning"), warning.cause())),
                        outcome.changed().stream())
                .toList();
    }

    private boolean isAgreed(Replacing.Outcome plan) {
        long closed = plan.changed().stream()
                .filter(hit -> search.documents().openFile(hit.file()).isEmpty())
                .count();
        return closed == 0
                || Questions.ask(
                                getSite().getShell(),
                                "Replace All",
                                "This rewrites " + Counts.of(closed, "file")
                                        + " that Undo does not reach, since only open files have a history.",
                                "Cancel",
                                "&Replace All")
                        == 1;
    }
}
