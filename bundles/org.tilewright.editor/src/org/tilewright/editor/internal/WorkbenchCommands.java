package org.tilewright.editor.internal;

import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.bindings.TriggerSequence;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.services.IServiceLocator;

/** Runs the workbench's commands for widgets that are no menu or toolbar items. */
public final class WorkbenchCommands {
    private WorkbenchCommands() {}

    /** One that is disabled does nothing. */
    public static void run(IServiceLocator site, ParameterizedCommand command) {
        try {
            if (command.getCommand().isEnabled()) {
                site.getService(IHandlerService.class).executeCommand(command, null);
            }
        } catch (CommandException failure) {
            ILog.get().error("Cannot run " + command.getId(), failure);
        }
    }

    public static ParameterizedCommand withId(String id) {
        Command command = Services.get(ICommandService.class).getCommand(id);
        return new ParameterizedCommand(command, null);
    }

    /** The keys that run it now, or "". */
    public static String keysOf(ParameterizedCommand command) {
        TriggerSequence keys = Services.get(IBindingService.class).getBestActiveBindingFor(command);
        return keys == null ? "" : keys.format();
    }
}
