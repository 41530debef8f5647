package org.tilewright.model.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;

/** Takes file names apart, and finds free ones. */
public final class FileNaming {
    private FileNaming() {}

    public static String stemOf(Path file) {
        return stemOf(String.valueOf(file.getFileName()));
    }

    /** Without its last extension. */
    public static String stemOf(String name) {
        return name.replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** In lower case, and without the dot. "" if it has none. */
    public static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** A file in the folder that does not exist yet. */
    public static Path freeFile(Path folder, String name, String extension) {
        String stem = name.strip().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
        Function<String, Path> file = each -> folder.resolve(each + "." + extension);
        return file.apply(firstFree(stem, each -> Files.exists(file.apply(each))));
    }

    public static String firstFree(String stem, Predicate<String> taken) {
        String free = stem;
        for (int number = 2; taken.test(free); number++) {
            free = stem + "-" + number;
        }
        return free;
    }
}
