package org.tilewright.editor.internal.finder;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.WorkbenchCommands;
import org.tilewright.model.internal.NameSearch;

/** Opens the command finder. */
public final class FindCommandHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        List<NamedCommand> all = NamedCommand.allIn(window);
        Optional<NamedCommand> choice = new Finder<>(
                        window.getShell(),
                        "Find Command",
                        "Type a few letters of a command or a tool",
                        query -> NameSearch.find(query, all, NamedCommand::name).stream()
                                .sorted(Comparator.comparing(command -> !command.enabled()))
                                .map(command ->
                                        new Finder.Line<>(command.name(), command.keys(), command.enabled(), command))
                                .toList())
                .ask();
        // Not at once, since handlers and their keys come back only with the window's focus.
        choice.ifPresent(chosen ->
                window.getShell().getDisplay().asyncExec(() -> WorkbenchCommands.run(window, chosen.command())));
        return null;
    }
}
