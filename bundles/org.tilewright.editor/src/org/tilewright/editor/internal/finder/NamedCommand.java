package org.tilewright.editor.internal.finder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.IParameter;
import org.eclipse.core.commands.ParameterValuesException;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.views.IViewDescriptor;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.WorkbenchCommands;
import org.tilewright.editor.internal.views.OwnViews;

/** A line of the command finder: a command with its parameters, as it stands when the finder opens. */
record NamedCommand(String name, String keys, boolean enabled, ParameterizedCommand command) {
    private static final String OURS = "org.tilewright.";
    private static final String FINDER = "org.tilewright.editor.findCommand";

    /** Those of the platform's commands that our menus have. */
    private static final Set<String> BORROWED = Set.of(
            IWorkbenchCommandConstants.FILE_SAVE,
            IWorkbenchCommandConstants.FILE_SAVE_AS,
            IWorkbenchCommandConstants.FILE_SAVE_ALL,
            IWorkbenchCommandConstants.FILE_CLOSE,
            IWorkbenchCommandConstants.FILE_CLOSE_ALL,
            IWorkbenchCommandConstants.FILE_EXIT,
            IWorkbenchCommandConstants.EDIT_UNDO,
            IWorkbenchCommandConstants.EDIT_REDO,
            IWorkbenchCommandConstants.EDIT_CUT,
            IWorkbenchCommandConstants.EDIT_COPY,
            IWorkbenchCommandConstants.EDIT_PASTE,
            IWorkbenchCommandConstants.EDIT_DELETE,
            IWorkbenchCommandConstants.EDIT_SELECT_ALL,
            IWorkbenchCommandConstants.WINDOW_PREFERENCES,
            IWorkbenchCommandConstants.HELP_ABOUT);

    /** By name. */
    static List<NamedCommand> allIn(IWorkbenchWindow window) {
        List<NamedCommand> all = new ArrayList<>();
        for (Command command : window.getService(ICommandService.class).getDefinedCommands()) {
            String id = command.getId();
            if ((id.startsWith(OURS) || BORROWED.contains(id)) && !id.equals(FINDER)) {
                try {
                    all.addAll(variantsOf(command));
                } catch (NotDefinedException uninstalled) {
                    ILog.get().warn("Cannot list " + id, uninstalled);
                }
            }
        }
        Command show = WorkbenchCommands.withId(IWorkbenchCommandConstants.VIEWS_SHOW_VIEW)
                .getCommand();
        for (IViewDescriptor view : OwnViews.all()) {
            all.add(of(
                    "Show " + view.getLabel(),
                    ParameterizedCommand.generateCommand(
                            show, Map.of(IWorkbenchCommandConstants.VIEWS_SHOW_VIEW_PARM_ID, view.getId()))));
        }
        all.sort(Comparator.comparing(NamedCommand::name, String.CASE_INSENSITIVE_ORDER));
        return all;
    }

    private static List<NamedCommand> variantsOf(Command command) throws NotDefinedException {
        String name = command.getName();
        IParameter[] parameters = command.getParameters();
        if (parameters == null || BORROWED.contains(command.getId())) {
            return List.of(of(name, new ParameterizedCommand(command, null)));
        }
        IParameter parameter = parameters[0];
        try {
            Map<?, ?> values = parameter.getValues().getParameterValues();
            return values.entrySet().stream()
                    .map(value -> of(
                            name + ": " + value.getKey(),
                            ParameterizedCommand.generateCommand(command, Map.of(parameter.getId(), value.getValue()))))
                    .toList();
        } catch (ParameterValuesException unnamed) {
            // The values that have keys are the only ones that are known.
            return Arrays.stream(Services.get(IBindingService.class).getBindings())
                    .map(Binding::getParameterizedCommand)
                    .filter(bound -> bound != null && bound.getCommand().equals(command))
                    .distinct()
                    .map(bound -> of(
                            (name + " "
                                            + Objects.toString(
                                                    bound.getParameterMap().get(parameter.getId()), ""))
                                    .strip(),
                            bound))
                    .toList();
        }
    }

    private static NamedCommand of(String name, ParameterizedCommand command) {
        return new NamedCommand(
                name, WorkbenchCommands.keysOf(command), command.getCommand().isEnabled(), command);
    }
}
