package org.tilewright.extensions.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** A jar of the user's, installed from a private copy, so that the jar itself can be replaced or deleted at any time. */
public record Extension(Path jar, Bundle bundle) {
    static Extension install(Path jar, BundleContext context) throws IOException, BundleException {
        Path copy = Files.createTempFile("tilewright-extension-", ".jar");
        copy.toFile().deleteOnExit();
        Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING);
        // A reference is read where it lies. A stream would be stored in a folder that other processes use too.
        Bundle bundle = context.installBundle("reference:file:" + copy);
        if (bundle.getSymbolicName() == null) {
            bundle.uninstall();
            throw new BundleException("It is no OSGi bundle: its manifest has no Bundle-SymbolicName");
        }
        return new Extension(jar, bundle);
    }

    public String name() {
        return Objects.requireNonNullElse(bundle.getHeaders().get(Constants.BUNDLE_NAME), bundle.getSymbolicName());
    }

    public boolean isRunning() {
        return bundle.getState() == Bundle.ACTIVE;
    }

    /** Whether its code is among the callers of the failure, or of one of its causes. */
    boolean isBehind(Throwable failure) {
        Set<Throwable> seen = new HashSet<>();
        for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
            if (Arrays.stream(cause.getStackTrace())
                    .anyMatch(frame -> bundle.getEntry(frame.getClassName().replace('.', '/') + ".class") != null)) {
                return true;
            }
        }
        return false;
    }
}
