package org.tilewright.overlays.internal.stage;

import org.jspecify.annotations.Nullable;
import org.tilewright.overlays.Notice;
import org.tilewright.overlays.Notices;
import org.tilewright.registry.UpdateObserver;
import org.tilewright.tools.internal.Proposals;

/** Posts what a stage itself has to tell: the plan that the user is waiting for, and overlays that fail. */
public final class StageNotices implements UpdateObserver {
    /** A notice may fail to draw, and so cause another. Failures past this many are only logged. */
    private static final int MOST_SHOWN = 4;

    private final Notices notices;
    private @Nullable Notice waiting;

    public StageNotices(Notices notices) {
        this.notices = notices;
    }

    public void follow(Proposals proposals) {
        Notice next = proposals
                .running()
                .map(job -> new Notice(job.name(), job.progress(), new Cancel(proposals)))
                .orElse(null);
        if (waiting != null && !waiting.equals(next)) {
            notices.withdraw(waiting);
        }
        waiting = next;
        if (next != null) {
            notices.post(next);
        }
    }

    @Override
    public void failed(String message) {
        if (notices.shown().size() < MOST_SHOWN) {
            notices.post(Notice.message(message));
        }
    }

    /** A record, so that two notices of one job are equal. */
    private record Cancel(Proposals proposals) implements Runnable {
        @Override
        public void run() {
            proposals.cancel();
        }
    }
}
