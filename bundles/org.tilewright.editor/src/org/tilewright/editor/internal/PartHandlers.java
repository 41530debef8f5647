package org.tilewright.editor.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IHandler;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Subscription;

/** Gives commands another meaning while one part is active. */
public final class PartHandlers {
    private PartHandlers() {}

    /** By the commands' ids. */
    public static Subscription activate(IWorkbenchPartSite site, Map<String, Runnable> actions) {
        IHandlerService handlers = site.getService(IHandlerService.class);
        List<IHandlerActivation> activations = actions.entrySet().stream()
                .map(action -> handlers.activateHandler(action.getKey(), running(action.getValue())))
                .toList();
        return () -> handlers.deactivateHandlers(activations);
    }

    /** For Zoom In, Zoom Out, Actual Size and Fit. {@code step} hears whether it is in. */
    public static Map<String, Runnable> zooming(Consumer<Boolean> step, Runnable actual, Runnable fit) {
        return Map.of(
                "org.tilewright.editor.zoomIn",
                () -> step.accept(true),
                "org.tilewright.editor.zoomOut",
                () -> step.accept(false),
                "org.tilewright.editor.zoomActual",
                actual,
                "org.tilewright.editor.zoomFit",
                fit);
    }

    private static IHandler running(Runnable action) {
        return new AbstractHandler() {
            @Override
            public @Nullable Object execute(ExecutionEvent event) {
                action.run();
                return null;
            }
        };
    }
}
