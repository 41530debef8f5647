package org.tilewright.rules.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReference;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.SpecialTiles;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Rule;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.rules.internal.live.ValueTiles;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.stamps.TilesetMatch;
import org.tilewright.tools.internal.stamps.ValueStamps;

/** The commands that run or set up a map's rules, each as one undo step of its session. */
public record RuleSteps(Rules rules, AssetFiles files, MapDocument document, EditSession session) {
    /** Within the selection, if there is one. */
    public void autoMap() {
        Region area = session.selection().cells();
        long seed = ThreadLocalRandom.current().nextLong();
        session.run("AutoMap", work((edit, progress) -> {
            TileMap before = edit.preview();
            updateValueTiles(before);
            rules.apply(document, Optional.empty(), area, edit, seed, progress);
            if (edit.preview().equals(before)) {
                edit.remark(new Remark("The rules changed nothing.", Region.EMPTY));
            }
        }));
    }

    /** After the live rules have been edited. The art stays unless their {@code groups} differ. */
    public void follow(boolean groups, Runnable done) {
        run(
                "Apply Rules",
                (edit, progress) -> {
                    updateValueTiles(edit.preview());
                    if (groups) {
                        rules.live().regenerate(edit, progress);
                    }
                    edit.settle();
                },
                done);
    }

    public void release() {
        Region where = session.selection().cells();
        session.run("Release Cells", (edit, progress) -> LiveRules.release(edit, where));
    }

    /** Gives the map a layer of values for the rules in a file, and takes up their first value. */
    public void addLayer(Path file) {
        run(
                "Add Live Rules",
                (edit, progress) -> {
                    new ValueTiles(files)
                            .update(
                                    files.rulesIn(file),
                                    edit.preview().grid().tileWidth(),
                                    edit.preview().grid().tileHeight());
                    session.layers().select(edit, List.of(rules.live().addLayer(edit, file, "Values")));
                },
                () -> session.layer()
                        .map(layer -> ValueStamps.firstFor(session.map(), layer))
                        .ifPresent(session::selectStamp));
    }

    /** For a map that is to be a rule map. */
    public void addSpecialTiles() {
        session.run("Add AutoMapping Tiles", work((edit, progress) -> {
            TileMap map = edit.preview();
            TilesetSlot special = SpecialTiles.in(
                    map.tilesets().stream().mapToInt(TilesetSlot::slot).max().orElse(0) + 1,
                    document.file().resolveSibling(""),
                    0);
            if (TilesetMatch.find(special, map).isPresent()) {
                throw new IllegalArgumentException("The map has them already");
            }
            edit.change(now -> TilesetMatch.withAll(List.of(special), now));
            edit.alongside(() -> session.tilesets().select(special.slot()), () -> {});
        }));
    }

    /** Shows what the rules make of a map, with the cells marked at which one of them applies. */
    public static Plan preview(LiveRules live, Path file, Optional<Rule> marked) {
        AtomicReference<Region> matches = new AtomicReference<>(Region.EMPTY);
        Plan.Work work = work((edit, progress) -> {
            live.regenerate(edit, progress);
            for (TileLayer values : LiveRules.valueLayersOf(edit.preview())) {
                if (marked.isPresent() && LiveRules.reads(values, file)) {
                    matches.set(live.matchesOf(edit, values, marked.get().id(), progress));
                }
            }
            edit.settle();
        });
        return new Plan("Running the rules", Plan.Showing.RESULT, new Plan.Work() {
            @Override
            public void addTo(Transaction edit, Progress progress) {
                work.addTo(edit, progress);
            }

            @Override
            public Region marked() {
                return Objects.requireNonNull(matches.get());
            }
        });
    }

    private void run(String name, Reading reading, Runnable done) {
        session.run(name, new Plan.Work() {
            @Override
            public void addTo(Transaction edit, Progress progress) {
                work(reading).addTo(edit, progress);
            }

            @Override
            public void committed() {
                done.run();
            }
        });
    }

    private void updateValueTiles(TileMap map) throws ProblemException {
        for (TileLayer values : LiveRules.valueLayersOf(map)) {
            new ValueTiles(files)
                    .update(
                            rules.live().rulesOf(values),
                            map.grid().tileWidth(),
                            map.grid().tileHeight());
        }
    }

    private static Plan.Work work(Reading work) {
        return (edit, progress) -> {
            try {
                work.addTo(edit, progress);
            } catch (ProblemException unreadable) {
                throw new IllegalArgumentException(Rules.briefly(unreadable), unreadable);
            }
        };
    }

    private interface Reading {
        void addTo(Transaction edit, Progress progress) throws ProblemException;
    }
}
