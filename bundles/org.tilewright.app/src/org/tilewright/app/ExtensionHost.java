package org.tilewright.app;

import java.util.List;
import java.util.Objects;
import org.eclipse.ui.PlatformUI;
import org.tilewright.editor.internal.Reports;
import org.tilewright.extensions.internal.Extensions;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;

/** Runs the user's extensions for as long as the workbench does. */
final class ExtensionHost implements AutoCloseable {

    private final Extensions extensions = service();

    private final LogBridge log = new LogBridge();
    private final List<Subscription> subscriptions;

    ExtensionHost() {
        log.open();

        Subscription failures = extensions.onFailure(problem -> Reports.showError(
                "Extension Failed", problem.file(), new ProblemException(problem.file(), 0, problem.cause())));
        // At once, so that the maps that open next can use their formats.
        extensions.refresh();
        subscriptions = List.of(failures, extensions.follow());
    }

    static Extensions service() {
        return Objects.requireNonNull(PlatformUI.getWorkbench().getService(Extensions.class));
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);

        extensions.removeAll();
        log.close();
    }
}
