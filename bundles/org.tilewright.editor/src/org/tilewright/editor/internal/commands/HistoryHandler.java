package org.tilewright.editor.internal.commands;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.Front;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;

/** Connects the platform's Undo or Redo, and its label, to the history of the editor in front. */
public abstract class HistoryHandler extends AbstractHandler implements IElementUpdater {
    private final String label;
    private final Function<History, Optional<String>> stepName;
    private final Consumer<History> move;

    HistoryHandler(String label, Function<History, Optional<String>> stepName, Consumer<History> move) {
        this.label = label;
        this.stepName = stepName;
        this.move = move;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public final void updateElement(UIElement element, Map parameters) {
        element.setText(label + step().map(name -> " " + name).orElse(""));
    }

    @Override
    public final @Nullable Object execute(ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        Optional<EditSession> session = Front.stage(window).map(MapStage::session);
        session.ifPresent(EditSession::release);
        // The edit that the user made last may be one that is still being worked out.
        session.map(EditSession::proposals)
                .filter(proposals -> proposals.isBusy())
                .ifPresentOrElse(
                        proposals -> proposals.cancel(),
                        () -> Front.history(window).ifPresent(move));
        return null;
    }

    @Override
    public final void setEnabled(@Nullable Object evaluationContext) {
        setBaseEnabled(step().isPresent());
    }

    private Optional<String> step() {
        return Front.history(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
                .flatMap(stepName);
    }

    /** Edit > Undo. */
    public static final class Undo extends HistoryHandler {
        public Undo() {
            super("&Undo", History::undoName, History::undo);
        }
    }

    /** Edit > Redo. */
    public static final class Redo extends HistoryHandler {
        public Redo() {
            super("&Redo", History::redoName, History::redo);
        }
    }
}
