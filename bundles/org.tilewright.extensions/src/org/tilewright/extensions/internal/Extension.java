package org.tilewright.extensions.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** A jar of the user's, installed from a private copy, so that the jar itself can be replaced or deleted at any time. */
public record Extension(Path jar, Bundle bundle, String name, File copy) {
    static Extension install(Path jar, BundleContext context) throws IOException, BundleException {
        File copy = Files.createTempFile("tilewright-extension-", ".jar").toFile();
        copy.deleteOnExit();
        try {
            Files.copy(jar, copy.toPath(), StandardCopyOption.REPLACE_EXISTING);
            // A reference is read where it lies. A stream would be stored in a folder that other processes use too.
            Bundle bundle = context.installBundle("reference:file:" + copy);
            if (bundle.getSymbolicName() == null) {
                bundle.uninstall();
                throw new BundleException("It is no OSGi bundle: its manifest has no Bundle-SymbolicName");
            }
            return new Extension(
                    jar,
                    bundle,
                    Objects.requireNonNullElse(
                            bundle.getHeaders().get(Constants.BUNDLE_NAME), bundle.getSymbolicName()),
                    copy);
        } catch (IOException | BundleException failure) {
            copy.delete();
            throw failure;
        }
    }

    public boolean isRunning() {
        return bundle.getState() == Bundle.ACTIVE;
    }

    /** Whether the failure or one of its causes has a class of this extension among its callers, or in its message. */
    boolean isBehind(Throwable failure) {
        return chainOf(failure).stream()
                .flatMap(cause -> Stream.concat(
                        Arrays.stream(cause.getStackTrace()).map(StackTraceElement::getClassName),
                        Arrays.stream(String.valueOf(cause.getMessage()).split("\\s+"))))
                .anyMatch(this::hasClass);
    }

    /** The failure and then its causes, each once, since they may form a ring. */
    static List<Throwable> chainOf(Throwable failure) {
        List<Throwable> chain = new ArrayList<>();
        for (Throwable cause = failure; cause != null && !chain.contains(cause); cause = cause.getCause()) {
            chain.add(cause);
        }
        return chain;
    }

    private boolean hasClass(String name) {
        return bundle.getState() != Bundle.UNINSTALLED && bundle.getEntry(name.replace('.', '/') + ".class") != null;
    }
}
