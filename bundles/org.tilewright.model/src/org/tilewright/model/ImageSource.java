package org.tilewright.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** Where an image's bytes are. */
public sealed interface ImageSource {
    /** The value of {@link #transparentRgb} that matches no colour. */
    int NO_COLOUR = -1;

    /** The image file, or the file that the image is embedded in. */
    Path file();

    /** Pixels of exactly this colour are transparent. */
    int transparentRgb();

    InputStream open() throws IOException;

    /** An image in a file of its own. */
    record Linked(Link link, int transparentRgb) implements ImageSource {
        @Override
        public Path file() {
            return link.path();
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file());
        }
    }

    /** An image inside a map or tileset file. */
    record Embedded(Path file, String base64, int transparentRgb) implements ImageSource {
        @Override
        public InputStream open() {
            return Base64.getMimeDecoder().wrap(new ByteArrayInputStream(base64.getBytes(StandardCharsets.US_ASCII)));
        }
    }
}
