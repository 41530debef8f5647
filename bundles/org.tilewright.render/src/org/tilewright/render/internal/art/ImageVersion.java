package org.tilewright.render.internal.art;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import org.tilewright.model.ImageSource;

/** An image as its file was at one time. {@code state} differs once the file is changed, replaced, made or deleted. */
record ImageVersion(ImageSource source, List<Object> state) {
    static ImageVersion now(ImageSource source) {
        if (source instanceof ImageSource.Embedded) {
            return new ImageVersion(source, List.of());
        }
        try {
            BasicFileAttributes file = Files.readAttributes(source.file(), BasicFileAttributes.class);
            return new ImageVersion(
                    source, List.of(file.lastModifiedTime(), file.size(), String.valueOf(file.fileKey())));
        } catch (IOException missing) {
            return new ImageVersion(source, List.of());
        }
    }

    boolean isCurrent() {
        return equals(now(source));
    }
}
