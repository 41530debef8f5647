package org.tilewright.editor.internal.commands;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.bindings.keys.SWTKeySupport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.WorkbenchCommands;
import org.tilewright.model.ProjectCommand;

/** Runs the project's commands by their shortcuts, which come from its file and so are none of the workbench's bindings. */
public final class ProjectKeys {
    /** Its parameter is a place among the project's commands. */
    public static final String RUN = "org.tilewright.editor.runCommand";

    public static final String INDEX = "org.tilewright.editor.commandIndex";

    private ProjectKeys() {}

    /** For as long as the window is open. A key that the workbench has taken does not come this far. */
    static void install(IWorkbenchWindow window) {
        Shell shell = window.getShell();
        Listener keys = event -> {
            boolean typesText = event.character >= ' ' && (event.stateMask & (SWT.MOD1 | SWT.MOD3)) == 0;
            if (event.doit
                    && !typesText
                    && shell.equals(event.display.getActiveShell())
                    && Front.editor(window).isPresent()) {
                int pressed = SWTKeySupport.convertEventToUnmodifiedAccelerator(event);
                List<ProjectCommand> commands = ProjectChoice.commands(window);
                IntStream.range(0, commands.size())
                        .filter(index -> commands.get(index).enabled() && acceleratorOf(commands.get(index)) == pressed)
                        .findFirst()
                        .ifPresent(index -> {
                            event.doit = false;
                            event.display.asyncExec(() -> WorkbenchCommands.run(
                                    window,
                                    ParameterizedCommand.generateCommand(
                                            WorkbenchCommands.withId(RUN).getCommand(),
                                            Map.of(INDEX, String.valueOf(index)))));
                        });
            }
        };
        Display display = shell.getDisplay();
        display.addFilter(SWT.KeyDown, keys);
        shell.addDisposeListener(event -> display.removeFilter(SWT.KeyDown, keys));
    }

    /** Tiled's Ctrl is the Command key on macOS. */
    private static int acceleratorOf(ProjectCommand command) {
        String keys = command.shortcut().replace("Ctrl+", SWT.MOD1 == SWT.COMMAND ? "Command+" : "Ctrl+");
        return keys.isBlank() ? -1 : LegacyActionTools.convertAccelerator(keys);
    }
}
