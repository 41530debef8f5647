package org.tilewright.editor.properties.internal;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.IExecutionListener;
import org.eclipse.core.commands.NotHandledException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TreeEditor;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.commands.ICommandService;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.commands.ProjectKeys;

/** A field over a row's value. Return, Tab, saving and a click elsewhere set what was typed, and Esc does not. */
final class Typing {

    private static final Set<String> WANTING_ALL_EDITS = Set.of(
            IWorkbenchCommandConstants.FILE_SAVE_ALL,
            IWorkbenchCommandConstants.FILE_SAVE_AS,
            IWorkbenchCommandConstants.FILE_CLOSE,
            IWorkbenchCommandConstants.FILE_CLOSE_ALL,
            IWorkbenchCommandConstants.FILE_EXIT,
            ProjectKeys.RUN);

    private final TreeEditor editor;
    private final IWorkbenchPartSite site;
    private BooleanSupplier commit = () -> true;

    Typing(Tree tree, IWorkbenchPartSite site) {
        this.site = site;
        editor = new TreeEditor(tree);
        editor.grabHorizontal = true;
    }

    /** {@code setter} returns whether it took the text. {@code next} hears of Tab (1), Shift+Tab (-1), or Return and Esc (0). */
    void start(TreeItem item, String first, Predicate<String> setter, IntConsumer next) {
        finish();
        Text field = new Text(item.getParent(), SWT.SINGLE);
        field.setText(first);
        // Or else the light theme lets the old value show through.
        field.setBackground(item.getParent().getBackground());
        BooleanSupplier set = () -> field.getText().equals(first) || setter.test(field.getText());
        field.addListener(SWT.Traverse, event -> {
            int step = event.detail == SWT.TRAVERSE_TAB_NEXT ? 1 : event.detail == SWT.TRAVERSE_TAB_PREVIOUS ? -1 : 0;
            if (step != 0 || event.detail == SWT.TRAVERSE_RETURN || event.detail == SWT.TRAVERSE_ESCAPE) {
                boolean cancelled = event.detail == SWT.TRAVERSE_ESCAPE;
                event.detail = SWT.TRAVERSE_NONE;
                event.doit = true;
                commit = () -> true;
                if (cancelled || set.getAsBoolean()) {
                    close();
                    next.accept(step);
                } else {
                    commit = set;
                }
            }
        });
        field.addListener(
                SWT.FocusOut,
                event -> event.display.asyncExec(() -> {
                    if (!field.isDisposed()) {
                        finish();
                    }
                }));
        Widgets.own(field, PartHandlers.activate(site, Map.of(IWorkbenchCommandConstants.FILE_SAVE, () -> {
            if (finish()) {
                Optional.ofNullable(site.getPage().getActiveEditor())
                        .ifPresent(front -> site.getPage().saveEditor(front, false));
            }
        })));
        finishBeforeCommands(field);
        commit = set;
        editor.setEditor(field, item, LineLooks.VALUE);
        field.selectAll();
        field.setFocus();
    }

    /** Sets what was typed, if anything is. Returns false if that was refused. */
    boolean finish() {
        BooleanSupplier last = commit;
        commit = () -> true;
        boolean taken = last.getAsBoolean();
        close();
        return taken;
    }

    /** Null while nothing is typed. */
    @Nullable
    TreeItem item() {
        return editor.getEditor() == null ? null : editor.getItem();
    }

    private void finishBeforeCommands(Text field) {
        ICommandService commands = site.getService(ICommandService.class);
        IExecutionListener listener = new IExecutionListener() {
            @Override
            public void preExecute(String id, ExecutionEvent event) {
                if (WANTING_ALL_EDITS.contains(id)) {
                    finish();
                }
            }

            @Override
            public void notHandled(String id, NotHandledException failure) {}

            @Override
            public void postExecuteFailure(String id, ExecutionException failure) {}

            @Override
            public void postExecuteSuccess(String id, Object result) {}
        };
        commands.addExecutionListener(listener);
        Widgets.own(field, () -> commands.removeExecutionListener(listener));
    }

    private void close() {
        Control field = editor.getEditor();
        if (field != null && !field.isDisposed()) {
            editor.setEditor(null, null, LineLooks.VALUE);
            if (field.isFocusControl()) {
                field.getParent().setFocus();
            }
            field.dispose();
        }
    }
}
