package org.tilewright.editor.internal.finder;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.WorkbenchCommands;

/** Opens the command finder. */
public final class FindCommandHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        CommandFinder finder = new CommandFinder(window.getShell(), NamedCommand.allIn(window));
        finder.open();
        // Not at once, since handlers and their keys come back only with the window's focus.
        finder.choice()
                .ifPresent(chosen -> window.getShell()
                        .getDisplay()
                        .asyncExec(() -> WorkbenchCommands.run(window, chosen.command())));
        return null;
    }
}
