package org.tilewright.editor.teams.internal;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.documents.internal.journals.Journals;
import org.tilewright.documents.internal.journals.LostWork;
import org.tilewright.documents.internal.versions.Resolutions;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.OneAtATime;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.formats.AssetKind;

/** Offers back the work that a crash has left unsaved. A journal goes only once its work is safe elsewhere, or the user says so. */
record Recovery(IWorkbenchPage page, Journals journals, Resolutions resolutions) {
    private static final String FAILURE = "Cannot Recover";
    private static final int MOST_LISTED = 12;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofLocalizedDateTime(
                    FormatStyle.MEDIUM, FormatStyle.SHORT)
            .withZone(ZoneId.systemDefault());

    void offer(List<LostWork> lost) {
        String files = lost.stream()
                .limit(MOST_LISTED)
                .map(work -> work.file() + ", " + TIME.format(work.time()))
                .collect(Collectors.joining("\n"));
        int answer = Questions.ask(
                shell(),
                "Recover Unsaved Work",
                "Tilewright ended before these changes were saved:\n\n" + files
                        + (lost.size() > MOST_LISTED ? "\nand " + (lost.size() - MOST_LISTED) + " more" : ""),
                "&Recover",
                "&Discard",
                "&Ask Next Time");
        if (answer == 0) {
            lost.forEach(this::recover);
        } else if (answer == 1) {
            lost.forEach(work -> Waiting.forSuccess("Cannot Discard", work.file(), work::discard));
        }
    }

    private void recover(LostWork work) {
        Optional<AssetKind> kind =
                Waiting.forResult(FAILURE, work.file(), work::kindOfFile).flatMap(found -> found);
        if (kind.isEmpty()) {
            offerCopy(work, "is gone, or cannot be read");
        } else if (OpenEditors.open(page, work.file(), OpenEditors.editorIdFor(kind.get()))
                        .orElse(null)
                instanceof DocumentEditor editor) {
            editor.whenOpen(document -> OneAtATime.run(shell().getDisplay(), () -> mergeInto(document, work)));
        }
    }

    private void mergeInto(OpenFile document, LostWork work) {
        Waiting.forResult(
                        FAILURE,
                        work.file(),
                        () -> work.mergedWith(document.asset())
                                .map(merged -> resolutions.prepareRecovery(document, merged)))
                .ifPresentOrElse(
                        edit -> edit.ifPresentOrElse(
                                commit -> {
                                    commit.run();
                                    Waiting.forSuccess(FAILURE, work.file(), () -> {
                                        if (journals.flush()) {
                                            work.discard();
                                        }
                                    });
                                },
                                () -> offerCopy(work, "has changed since, in the same places as your work")),
                        () -> offerCopy(work, "cannot take your work"));
    }

    private void offerCopy(LostWork work, String reason) {
        if (Questions.ask(
                        shell(),
                        "Recover as a Copy",
                        work.file().getFileName() + " " + reason + ". Save your version as a copy beside it?",
                        "&Save a Copy",
                        "&Ask Next Time")
                == 0) {
            Waiting.forResult(FAILURE, work.file(), () -> {
                        Path copy = work.saveCopy();
                        work.discard();
                        return copy;
                    })
                    .ifPresent(copy -> MapEditors.open(page, copy));
        }
    }

    private Shell shell() {
        return page.getWorkbenchWindow().getShell();
    }
}
