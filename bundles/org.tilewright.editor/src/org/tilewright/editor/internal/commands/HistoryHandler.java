package org.tilewright.editor.internal.commands;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.OpenMap;

/** Connects the platform's Undo or Redo, and its label, to the map's history. */
public abstract class HistoryHandler extends MapHandler implements IElementUpdater {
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
        element.setText(label
                + activeMap().flatMap(this::stepOf).map(name -> " " + name).orElse(""));
    }

    @Override
    protected final void execute(OpenMap map, ExecutionEvent event) {
        map.session().release();
        // The edit that the user made last may be one that is still being worked out.
        if (map.session().proposals().isBusy()) {
            map.session().proposals().cancel();
        } else {
            move.accept(map.document().accelerator().history());
        }
    }

    @Override
    protected final boolean appliesTo(OpenMap map) {
        return stepOf(map).isPresent();
    }

    private Optional<String> stepOf(OpenMap map) {
        return stepName.apply(map.document().accelerator().history());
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
