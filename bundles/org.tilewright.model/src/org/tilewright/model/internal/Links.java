package org.tilewright.model.internal;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.model.Link;

/** Follows links that may name what this system cannot have. */
public final class Links {
    private Links() {}

    /** Empty if no file can have the name here. */
    public static Optional<Path> pathOf(Link link) {
        try {
            return Optional.of(link.path());
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
