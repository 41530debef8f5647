package org.tilewright.editor.internal.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.FileEditor;
import org.tilewright.editor.internal.FileQuestions;

/** File > Reload. */
public final class ReloadHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        if (HandlerUtil.getActiveEditor(event) instanceof FileEditor editor && FileQuestions.mayReload(editor)) {
            editor.reload();
        }
        return null;
    }

    @Override
    public void setEnabled(@Nullable Object context) {
        setBaseEnabled(HandlerUtil.getVariable(context, ISources.ACTIVE_EDITOR_NAME) instanceof FileEditor editor
                && editor.getEditorInput().exists());
    }
}
