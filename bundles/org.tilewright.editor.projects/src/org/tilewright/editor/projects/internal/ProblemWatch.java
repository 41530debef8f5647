package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.Worked;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.project.internal.checks.Checks;
import org.tilewright.project.internal.checks.FileCheck;
import org.tilewright.project.internal.checks.Finding;

/** Checks the files that are open, on a worker, whenever they or the files that they name may have changed. */
final class ProblemWatch implements IPartListener2 {
    private static final int DELAY_MILLIS = 400;

    private final IWorkbenchPage page;
    private final Worked<List<Finding>> checking;
    private final Runnable recheck;
    private final IPropertyListener loads;
    private volatile Map<OpenFile, FileCheck> checks = Map.of();

    /** Until {@code owner} is disposed. */
    ProblemWatch(IWorkbenchPage page, Widget owner, Consumer<List<Finding>> taker) {
        this.page = page;
        checking = new Worked<>(owner, "Looking for problems", taker);
        recheck = Widgets.soon(owner, DELAY_MILLIS, this::check);
        loads = (editor, property) -> recheck.run();
        page.addPartListener(this);
        Widgets.own(owner, FolderWatcher.SHARED.watch(this::watched, recheck), () -> {
            page.removePartListener(this);
            editors().forEach(editor -> editor.removePropertyListener(loads));
        });
        Front.follow(
                page.getWorkbenchWindow(),
                owner,
                DocumentEditor::history,
                front -> front.map(history -> history.onChange(unused -> recheck.run())).stream()
                        .toList());
        check();
    }

    @Override
    public void partOpened(IWorkbenchPartReference part) {
        recheck.run();
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        recheck.run();
    }

    private List<IEditorPart> editors() {
        return Arrays.stream(page.getEditorReferences())
                .map(tab -> tab.getEditor(false))
                .filter(Objects::nonNull)
                .toList();
    }

    private List<Path> watched() {
        return FolderWatcher.onePerFolder(checks.values().stream().flatMap(check -> check.watched().stream()));
    }

    private void check() {
        editors().forEach(editor -> editor.addPropertyListener(loads));
        Map<OpenFile, FileCheck> next = new LinkedHashMap<>();
        Services.get(Documents.class)
                .openFiles()
                .forEach(file -> next.put(
                        file,
                        Objects.requireNonNullElseGet(
                                checks.get(file), () -> new FileCheck(Services.get(Checks.class)))));
        checks = next;
        checking.start(() -> {
            List<Finding> found = next.entrySet().stream()
                    .flatMap(each -> each.getValue().run(each.getKey()).stream())
                    .distinct()
                    .toList();
            watched().forEach(FolderWatcher.SHARED::include);
            return found;
        });
    }
}
