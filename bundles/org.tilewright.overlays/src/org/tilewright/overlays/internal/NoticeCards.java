package org.tilewright.overlays.internal;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.tilewright.overlays.Notice;
import org.tilewright.overlays.Notices;
import org.tilewright.registry.Axis;
import org.tilewright.registry.Button;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.ProgressBar;
import org.tilewright.registry.SizeHint;
import org.tilewright.registry.Sizes;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.registry.Throttle;
import org.tilewright.registry.UpdateRegistry;

/** A card for each of the latest notices. A layout mark makes it look at them again. */
final class NoticeCards extends Node {
    private static final int MOST_CARDS = 4;
    private static final int WIDTH = 320;
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);

    private final Notices notices;
    private final Map<Notice, Node> cards = new HashMap<>();
    private final UpdateRegistry registry;

    NoticeCards(Notices notices, UpdateRegistry registry) {
        this.notices = notices;
        this.registry = registry;
        setLayout(LineLayout.COLUMN.spaced(Look.GAP));
    }

    @Override
    protected void attached() {
        setLayoutDirty();
    }

    /** Messages make way before jobs do, since a job's card is the way to cancel it. */
    @Override
    protected void beforeLayout() {
        List<Notice> all = notices.shown().stream()
                .sorted(Comparator.comparing(notice -> notice.progress() != null))
                .toList();
        List<Notice> shown = all.subList(Math.max(0, all.size() - MOST_CARDS), all.size());
        for (Notice notice : List.copyOf(cards.keySet())) {
            if (!shown.contains(notice)) {
                remove(Objects.requireNonNull(cards.remove(notice)));
            }
        }
        shown.forEach(notice -> cards.computeIfAbsent(notice, unused -> add(cardOf(notice))));
    }

    private Node cardOf(Notice notice) {
        Node card = Look.panel(
                LineLayout.ROW.padded(new Insets(10, 6, 4, 6)).spaced(Look.GAP).aligned(0, 0.5));
        card.setHints(SizeHint.of(Sizes.of(-1, WIDTH, 0), Sizes.UNSET));
        Node body = card.add(Look.group(LineLayout.COLUMN.spaced(4).expanding(Axis.X)));
        body.add(new Label(notice.text())).setWraps(true);
        DoubleSupplier progress = notice.progress();
        Runnable cancel = notice.cancel();
        if (progress == null) {
            card.add(new Button("Dismiss", Glyphs.CLOSE, () -> notices.withdraw(notice)));
        } else {
            body.add(new Gauge(progress));
        }
        if (cancel != null) {
            card.add(new Button(new Label("Cancel", TextRasterizer.Style.BODY, Look.ACCENT), cancel));
        }
        return card;
    }

    /** Reads a job's progress at intervals, for as long as it is shown. */
    private final class Gauge extends ProgressBar {
        private final DoubleSupplier progress;
        private final Throttle<DoubleSupplier> polls = new Throttle<>(registry, this, PROGRESS_INTERVAL, this::read);

        Gauge(DoubleSupplier progress) {
            this.progress = progress;
        }

        @Override
        protected void attached() {
            polls.set(progress);
        }

        private void read(DoubleSupplier source) {
            setValue(source.getAsDouble());
            polls.set(source);
        }
    }
}
