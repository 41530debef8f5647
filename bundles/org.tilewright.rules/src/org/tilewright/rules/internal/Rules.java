package org.tilewright.rules.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Transaction;
import org.tilewright.accelerator.internal.EarlyReactor;
import org.tilewright.accelerator.internal.Remark;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.rules.internal.automap.AutoMapping;
import org.tilewright.rules.internal.live.LiveRules;

/** Runs AutoMapping and live rules for the editor and the command line, and as edits are made. Any thread. */
@Component(service = Rules.class, immediate = true)
public final class Rules implements EarlyReactor {
    private final Documents documents;
    private final Accelerators accelerators;
    private final AutoMapping autoMapping;
    private final LiveRules live;
    private volatile boolean whileDrawing;

    /** It adds itself as a reactor, since as a service of that kind it would need the documents that need it. */
    @Activate
    public Rules(@Reference Documents documents, @Reference Accelerators accelerators) {
        this.documents = documents;
        this.accelerators = accelerators;
        autoMapping = new AutoMapping(documents);
        live = new LiveRules(documents.assets());
        accelerators.addReactor(this);
    }

    @Deactivate
    public void close() {
        accelerators.removeReactor(this);
    }

    public LiveRules live() {
        return live;
    }

    public void setAutoMapWhileDrawing(boolean on) {
        whileDrawing = on;
    }

    /**
     * Runs a map's AutoMapping rules and then its live rules, in {@code area} or everywhere if that is empty. That
     * it has neither is an error.
     *
     * @param ruleList in place of the map's own
     */
    public void apply(
            MapDocument document, Optional<Path> ruleList, Region area, Transaction edit, long seed, Progress progress)
            throws ProblemException {
        Optional<Path> rules = ruleList.or(() -> autoMapping.rulesFor(document.file()));
        if (rules.isEmpty() && LiveRules.valueLayersOf(edit.preview()).isEmpty()) {
            throw new ProblemException(
                    document.file(),
                    0,
                    "It has no live rules, no rules.txt beside it, and no rules file in its project");
        }
        TileMap before = edit.preview();
        if (rules.isPresent()) {
            autoMapping.apply(document, rules.get(), area, edit, new Dice(0).with(seed), progress.between(0, 0.5));
        }
        if (!area.isEmpty()) {
            // AutoMapping may have written values outside it.
            live.followValues(new Change(before, edit.preview()), edit, Progress.IGNORED);
        }
        live.regenerate(edit, area, progress.between(0.5, 1));
        edit.settle();
    }

    /** Rules that cannot be read leave the edit as it is, and say why. */
    @Override
    public void react(Change proposed, Transaction edits, Progress progress) {
        if (whileDrawing) {
            documents
                    .showing(proposed.before())
                    .ifPresent(document -> attempt(
                            edits, () -> autoMapping.follow(document.file(), proposed, edits, new Dice(0), progress)));
        }
        attempt(edits, () -> live.follow(new Change(proposed.before(), edits.preview()), edits, progress));
    }

    private static void attempt(Transaction edits, WriteGate.Write work) {
        try {
            work.run();
        } catch (ProblemException unreadable) {
            edits.remark(new Remark("The rules did not run. " + briefly(unreadable), Region.EMPTY));
        }
    }

    /** With the file's name in place of its path. */
    public static String briefly(ProblemException failure) {
        Problem problem = failure.problem();
        return problem.file().getFileName() + (problem.line() > 0 ? ", line " + problem.line() : "") + ": "
                + problem.cause();
    }
}
