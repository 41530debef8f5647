package org.tilewright.app;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.SynchronousBundleListener;
import org.tilewright.editor.internal.Reports;
import org.tilewright.extensions.internal.Extensions;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;

/** Runs the user's extensions for as long as the workbench does. */
final class ExtensionHost implements AutoCloseable {
    private final Display display = PlatformUI.getWorkbench().getDisplay();
    private final Extensions extensions = service();
    private final BundleContext context =
            FrameworkUtil.getBundle(Extensions.class).getBundleContext();
    private final SynchronousBundleListener viewCloser = this::closeViewsOf;
    private final List<Subscription> subscriptions;

    ExtensionHost() {
        context.addBundleListener(viewCloser);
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
        context.removeBundleListener(viewCloser);
        extensions.removeAll();
    }

    /** The platform keeps a view for as long as its bundle is installed, but its services are gone once that stops. */
    private void closeViewsOf(BundleEvent event) {
        if (event.getType() == BundleEvent.STOPPING) {
            Set<String> views = ExtensionViews.of(event.getBundle()).keySet();
            display.asyncExec(() -> ExtensionViews.close(views));
        }
    }
}
