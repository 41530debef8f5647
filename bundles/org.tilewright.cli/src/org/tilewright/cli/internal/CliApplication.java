package org.tilewright.cli.internal;

import java.io.PrintWriter;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.extensions.internal.Extensions;
import org.tilewright.model.Subscription;

/** The Equinox application behind {@code tilewright COMMAND}, when there are extensions. */
public final class CliApplication implements IApplication {
    @Override
    public Object start(IApplicationContext context) {

        String[] arguments =
                (String[]) context.getArguments().getOrDefault(IApplicationContext.APPLICATION_ARGS, new String[0]);
        Bundle bundle = FrameworkUtil.getBundle(CliApplication.class);
        BundleContext services = bundle.getBundleContext();

        // The built-in commands are taken up first, so that no extension can displace one.
        Commands commands = services.getService(services.getServiceReference(Commands.class));
        Extensions extensions = services.getService(services.getServiceReference(Extensions.class));
        PrintWriter err = Commands.writerTo(System.err);
        Subscription warnings = extensions.onFailure(problem -> Messages.warn(err, problem.toString()));
        Subscription crashes = commands.onCrash(extensions::blame);
        try (warnings;
                crashes) {
            extensions.refresh();
            return commands.runAsProcess(bundle.getVersion().toString(), arguments);
        } finally {
            extensions.removeAll();
        }
    }

    @Override
    public void stop() {
        // A command runs to its end.
    }
}
