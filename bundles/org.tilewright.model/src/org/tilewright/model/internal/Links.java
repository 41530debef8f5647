package org.tilewright.model.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.model.Link;

/** Follows links that may name what this system cannot have. */
public final class Links {
    private Links() {}

    /** Whether both lead to one file, by whatever name or link. It looks at the disk. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /** Empty if no file can have the name here. */
    public static Optional<Path> pathOf(Link link) {
        try {
            return Optional.of(link.path());
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }
}
