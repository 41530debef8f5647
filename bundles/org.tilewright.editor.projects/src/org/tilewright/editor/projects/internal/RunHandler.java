package org.tilewright.editor.projects.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.internal.projects.CommandApproval;
import org.tilewright.documents.internal.projects.CommandLine;
import org.tilewright.documents.internal.projects.CommandVariables;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Stored;
import org.tilewright.editor.internal.Views;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.commands.ProjectKeys;
import org.tilewright.model.ProjectCommand;
import org.tilewright.model.internal.Workers;
import org.tilewright.tools.internal.objects.ObjectEdits;
import org.tilewright.tools.internal.tilesets.TilesetChoice;

/** Runs one of the project's commands, once the user has agreed to them. */
public final class RunHandler extends AbstractHandler {
    private static final Stored APPROVALS = new Stored("org.tilewright.editor.projects");
    private static final int APPROVAL_LINES = 12;
    /** Not jobs, which the platform expects to end before it does. */
    private static final Executor WAITERS = Workers.pool("Tilewright commands", 64);

    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        ProjectChoice.commands(window).stream()
                .skip(Integer.parseInt(event.getParameter(ProjectKeys.INDEX)))
                .findFirst()
                .ifPresent(command -> run(window, command));
        return null;
    }

    static void run(IWorkbenchWindow window, ProjectCommand command) {
        Path project = ProjectChoice.active(window).orElseThrow();
        IWorkbenchPage page = window.getActivePage();
        List<ProjectCommand> all = ProjectChoice.commands(window);
        // The project may have been read again since the menu opened.
        if (!all.contains(command)
                || !command.enabled()
                || !isApproved(window.getShell(), new CommandApproval(project, all))) {
            return;
        }
        if (command.saveBeforeExecute() && !(page.saveAllEditors(false) && page.getDirtyEditors().length == 0)) {
            return;
        }
        Path folder = project.resolveSibling("");
        Map<String, String> variables = variablesOf(window, folder);
        if (command.showOutput()) {
            Views.reveal(page, MapEditors.CONSOLE_VIEW_ID);
        }
        DisplayOwner ui = new DisplayOwner(window.getShell().getDisplay());
        WAITERS.execute(() -> {
            if (!succeeds(command, variables, folder)) {
                ui.execute(() -> Views.reveal(page, MapEditors.CONSOLE_VIEW_ID));
            }
        });
    }

    private static boolean succeeds(ProjectCommand command, Map<String, String> variables, Path folder) {
        try {
            return ConsoleView.CONSOLE.run(
                    command.name(),
                    CommandLine.of(command, variables, folder, Platform.OS.isWindows()),
                    command.showOutput());
        } catch (IllegalArgumentException | IOException | InterruptedException failure) {
            ConsoleView.CONSOLE.printLine(command.name() + " cannot be run. " + failure.getMessage() + ".");
            return false;
        }
    }

    private static Map<String, String> variablesOf(IWorkbenchWindow window, Path folder) {
        CommandVariables variables = new CommandVariables(folder);
        Front.path(window).ifPresent(variables::setFile);
        MapEditor.activeMap(window).map(OpenMap::session).ifPresent(session -> {
            session.layer().ifPresent(variables::setLayer);
            ObjectEdits.find(session.map(), session.objects().ids()).stream()
                    .findFirst()
                    .ifPresent(object -> variables.setObject(object, session.map()));
            session.tilesets()
                    .current()
                    .ifPresent(slot -> variables.setTiles(TilesetChoice.tilesOf(session.stamp(), slot.slot())));
        });
        return variables.byName();
    }

    private static boolean isApproved(Shell shell, CommandApproval approval) {
        if (APPROVALS.get(approval.key()).equals(approval.value())) {
            return true;
        }
        String question = approval.projectFile().getFileName()
                + " has these commands. They can do all that you can on this computer. You are asked again only if they change.";
        MessageDialog dialog =
                new MessageDialog(
                        shell,
                        "Run the Project's Commands?",
                        null,
                        Widgets.literal(question),
                        MessageDialog.WARNING,
                        0,
                        "Cancel",
                        "&Allow") {
                    @Override
                    protected Control createCustomArea(Composite parent) {
                        Text list = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
                        list.setText(approval.text());
                        GridDataFactory.fillDefaults()
                                .grab(true, true)
                                .hint(1, APPROVAL_LINES * list.getLineHeight())
                                .applyTo(list);
                        return list;
                    }

                    @Override
                    protected boolean customShouldTakeFocus() {
                        return false;
                    }
                };
        if (dialog.open() != 1) {
            return false;
        }
        APPROVALS.put(approval.key(), approval.value());
        return true;
    }
}
