package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.tilewright.formats.ProblemException;

/** Names new files in the world's folder so that they suit every system, and replace neither each other nor an input. */
final class FileNames {
    /** Leaves room for a number and an extension in the 255 bytes that file systems allow. */
    private static final int STEM_BYTES = 200;

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_ -]");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\p{N}");

    private final Path world;
    private final UniqueNames names = new UniqueNames("-");

    FileNames(Path world, Inputs inputs) throws IOException {
        this.world = world;
        if (!Files.isDirectory(world.resolveSibling(""))) {
            throw new ProblemException(world.resolveSibling(""), 0, "No such folder; make it first");
        }
        reserve(world);
        for (Path input : inputs.files()) {
            if (Files.exists(world) && Files.exists(input) && Files.isSameFile(world, input)) {
                throw new ProblemException(world, 0, "The LDtk project uses this file; choose another name");
            }
            reserve(input);
        }
    }

    Path next(String wish, String extension) {
        String stem = safe(wish);
        Path file;
        // Writing follows a symbolic link, which may lead anywhere.
        do {
            file = world.resolveSibling(names.next(stem, "." + extension));
        } while (Files.isSymbolicLink(file));
        return file;
    }

    /** By name alone, since links can make any folder the world's. */
    private void reserve(Path file) throws IOException {
        names.reserve(String.valueOf(file.getFileName()));
        if (Files.isSymbolicLink(file) && Files.exists(file)) {
            names.reserve(String.valueOf(file.toRealPath().getFileName()));
        }
    }

    private String safe(String wish) {
        String stem = UNSAFE.matcher(Normalizer.normalize(wish, Normalizer.Form.NFC))
                .replaceAll("_")
                .strip();
        CharBuffer fitting = CharBuffer.wrap(stem);
        StandardCharsets.UTF_8.newEncoder().encode(fitting, ByteBuffer.allocate(STEM_BYTES), true);
        stem = stem.substring(0, fitting.position());
        if (stem.isEmpty()
                || stem.startsWith("-")
                || WINDOWS_DEVICE.matcher(stem).matches()) {
            stem = "_" + stem;
        }
        try {
            return world.getFileSystem().getPath(stem).toString();
        } catch (InvalidPathException notInThisLocale) {
            return stem.replaceAll("\\P{ASCII}", "_");
        }
    }
}
