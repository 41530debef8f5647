package org.tilewright.editor.projects.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.commands.IParameterValues;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.ProjectCommand;

/** An item for each of the project's commands that is enabled. */
public final class CommandsMenu extends CompoundContributionItem implements IParameterValues {
    @Override
    protected IContributionItem[] getContributionItems() {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
        return ProjectChoice.commands(window).stream()
                .filter(ProjectCommand::enabled)
                // An action takes whatever follows its last tab for a key.
                .map(command -> new ActionContributionItem(Widgets.action(
                        Widgets.literal(command.name()) + "\t" + Widgets.literal(command.shortcut()),
                        null,
                        () -> RunHandler.run(window, command))))
                .toArray(IContributionItem[]::new);
    }

    /** Their places by their names, for the command finder. */
    @Override
    public Map<String, String> getParameterValues() {
        List<ProjectCommand> all =
                ProjectChoice.commands(PlatformUI.getWorkbench().getActiveWorkbenchWindow());
        return all.stream()
                .filter(ProjectCommand::enabled)
                .collect(Collectors.toMap(
                        ProjectCommand::name,
                        command -> String.valueOf(all.indexOf(command)),
                        (first, second) -> first));
    }
}
