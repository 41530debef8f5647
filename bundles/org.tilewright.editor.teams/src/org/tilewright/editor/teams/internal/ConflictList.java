package org.tilewright.editor.teams.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.tilewright.compare.internal.Conflict;
import org.tilewright.documents.internal.versions.Resolution;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.Asset;
import org.tilewright.model.internal.Counts;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.maps.Entries;

/** The conflicts of one file. Deciding one goes on to the next. */
final class ConflictList {
    private static final int MOST_ROWS = 500;

    private final Table table;
    private final TableRows<Row> rows;
    private final ConflictPane pane;
    private final Consumer<Conflict> revealed;
    private final Label status;
    private final List<Button> forAll;
    private Optional<Resolution> resolution = Optional.empty();
    private Optional<MapStage> stage = Optional.empty();
    private Optional<Asset> pictured = Optional.empty();

    /** {@code revealed} hears of each conflict that the user is led to. */
    ConflictList(Composite parent, Consumer<Conflict> revealed) {
        this.revealed = revealed;
        SashForm halves = new SashForm(parent, SWT.HORIZONTAL);
        Composite left = new Composite(halves, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(4, 4).spacing(0, 4).applyTo(left);
        status = new Label(left, SWT.NONE);
        Widgets.stretch(status, 60);
        Composite body = new Composite(left, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        table = new Table(body, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        rows = new TableRows<>(
                table,
                (item, row) -> {
                    item.setText(new String[] {
                        row.conflict.subject(),
                        row.decision.map(Entries::nameOf).orElse("")
                    });
                    item.setForeground(row.decision.isPresent() ? Widgets.FAINT : null);
                },
                new ColumnWeightData(1),
                new ColumnPixelData(56, false));
        table.addListener(SWT.Selection, event -> showSelected(true));
        Composite buttons = Widgets.strip(left, 2);
        forAll = List.of(
                Widgets.button(buttons, SWT.PUSH, "Keep All Ours", () -> decideAll(Resolution.Side.OURS)),
                Widgets.button(buttons, SWT.PUSH, "Take All Theirs", () -> decideAll(Resolution.Side.THEIRS)));
        Composite right = new Composite(halves, SWT.NONE);
        FillLayout padded = new FillLayout();
        padded.marginWidth = 4;
        padded.marginHeight = 4;
        right.setLayout(padded);
        pane = new ConflictPane(
                right,
                side -> decide(rows.selected().stream().map(Row::conflict).toList(), side));
        halves.setWeights(4, 5);
    }

    void show(Optional<Resolution> next, Optional<MapStage> itsStage) {
        boolean other = !next.equals(resolution) || !itsStage.equals(stage);
        resolution = next;
        stage = itsStage;
        List<Conflict> open = next.map(Resolution::undecided).orElse(List.of());
        List<Row> all = next.stream()
                .flatMap(each ->
                        each.file().conflicts().stream().map(conflict -> new Row(conflict, each.decisionOn(conflict))))
                // In a long list, those that are decided make room.
                .filter(row -> row.decision.isEmpty()
                        || next.orElseThrow().file().conflicts().size() <= MOST_ROWS)
                .limit(MOST_ROWS)
                .toList();
        boolean changed = other || !all.equals(rows.shown());
        Optional<Row> reopened = rows.shown().stream()
                .filter(row -> !other && row.decision.isPresent())
                .map(row -> new Row(row.conflict, Optional.empty()))
                .filter(all::contains)
                .findFirst();
        rows.show(all);
        status.setText(
                next.isEmpty()
                        ? "The file in front has no conflicts."
                        : open.isEmpty()
                                ? (next.orElseThrow().isFinished()
                                        ? "All are decided and saved."
                                        : "All are decided. Save to finish.")
                                : Counts.of(open.size(), "conflict") + " to decide");
        forAll.forEach(button -> button.setEnabled(!open.isEmpty()));
        if (changed) {
            int from = reopened.map(all::indexOf).orElse(other ? 0 : Math.max(0, table.getSelectionIndex()));
            IntStream.range(0, all.size())
                    .map(step -> (from + step) % all.size())
                    .filter(i -> all.get(i).decision.isEmpty())
                    .findFirst()
                    .ifPresent(table::setSelection);
        }
        Optional<Asset> now = next.map(each -> each.document().asset());
        if (changed || next.isEmpty() || !now.equals(pictured)) {
            showSelected(changed && !open.isEmpty());
        }
        pictured = now;
    }

    void stopTrying() {
        pane.stopTrying();
    }

    void setFocus() {
        table.setFocus();
    }

    private void showSelected(boolean reveal) {
        Optional<Conflict> conflict = rows.selected().stream().findFirst().map(Row::conflict);
        table.setToolTipText(
                conflict.map(Conflict::toString).map(Widgets::literal).orElse(""));
        pane.show(
                conflict.flatMap(chosen -> resolution.map(each -> new ConflictPane.Shown(each, chosen, stage))),
                reveal);
        conflict.filter(chosen -> reveal).ifPresent(revealed);
    }

    private void decideAll(Resolution.Side side) {
        resolution.ifPresent(each -> decide(
                each.undecided().stream()
                        .filter(conflict -> side == Resolution.Side.OURS
                                || !conflict.edits().isEmpty())
                        .toList(),
                side));
    }

    private void decide(List<Conflict> conflicts, Resolution.Side side) {
        resolution
                .filter(each -> !conflicts.isEmpty())
                .flatMap(each -> Waiting.forResult(
                        "Cannot Take Their Side", each.document().file(), () -> each.prepare(conflicts, side)))
                .ifPresent(Runnable::run);
    }

    private record Row(Conflict conflict, Optional<Resolution.Side> decision) {}
}
