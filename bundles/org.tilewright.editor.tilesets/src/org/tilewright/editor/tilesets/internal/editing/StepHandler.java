package org.tilewright.editor.tilesets.internal.editing;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;

/** Connects the platform's Undo or Redo, and its label, to a tileset editor's history. */
final class StepHandler extends AbstractHandler implements IElementUpdater {
    private final String label;
    private final Supplier<Optional<String>> stepName;
    private final Runnable move;

    StepHandler(String label, Supplier<Optional<String>> stepName, Runnable move) {
        this.label = label;
        this.stepName = stepName;
        this.move = move;
        refresh();
    }

    void refresh() {
        setBaseEnabled(stepName.get().isPresent());
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        move.run();
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setText(label + stepName.get().map(name -> " " + name).orElse(""));
    }
}
