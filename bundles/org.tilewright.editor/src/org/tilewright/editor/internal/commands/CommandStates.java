package org.tilewright.editor.internal.commands;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.services.IEvaluationService;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.FrontDocument;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Services;
import org.tilewright.model.Layer;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;

/** Keeps the labels, check marks and enabled states of one window's commands in step with the editor in front. */
public final class CommandStates {
    private final IWorkbenchWindow window;
    private List<Object> shown = List.of();

    private CommandStates(IWorkbenchWindow window) {
        this.window = window;
    }

    /** Only the first call for a window does anything. */
    public static void track(IWorkbenchWindow window) {
        Shell shell = window.getShell();
        if (shell.getData(CommandStates.class.getName()) == null) {
            CommandStates states = new CommandStates(window);
            shell.setData(CommandStates.class.getName(), states);
            Front.follow(window, shell, DocumentEditor::stage, states::follow);
            Front.follow(window, shell, DocumentEditor::history, states::followHistory);
            KeyTips.install(shell);
            ProjectKeys.install(window);
            ProjectChoice.restore();
            StaleTips.preventIn(shell);
            Services.get(FrontDocument.class).follow(window);
        }
    }

    private List<Subscription> follow(Optional<MapStage> stage) {
        refresh();
        return stage.map(MapStage::session)
                .map(session -> List.of(
                        session.onChoice(unused -> refresh()), session.objects().onChange(ids -> refresh())))
                .orElse(List.of());
    }

    private List<Subscription> followHistory(Optional<History> history) {
        refresh();
        return history.map(each -> List.of(each.onChange(changed -> refresh()))).orElse(List.of());
    }

    private static List<Object> stateOf(History history) {
        return List.of(history, history.position(), history.undoName(), history.redoName());
    }

    private static List<Object> stateOf(MapStage stage) {
        EditSession session = stage.session();
        return List.of(
                stage,
                session.tool(),
                session.objects().ids(),
                session.layers().selected().stream().map(Layer::info).toList());
    }

    private void refresh() {
        List<Object> state = List.of(
                Front.stage(window).map(CommandStates::stateOf),
                Front.history(window).map(CommandStates::stateOf));
        if (!state.equals(shown) && !window.getWorkbench().isClosing()) {
            shown = state;
            ICommandService commands = window.getService(ICommandService.class);
            Stream.of(
                            IWorkbenchCommandConstants.EDIT_UNDO,
                            IWorkbenchCommandConstants.EDIT_REDO,
                            SelectToolHandler.COMMAND)
                    .forEach(command -> commands.refreshElements(command, null));
            window.getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_EDITOR_NAME);
        }
    }
}
