package org.tilewright.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** One of the project's bundles, as its manifest describes it. */
record Bundle(Path folder, Attributes headers) {
    static final Path ROOT = Path.of(System.getProperty("project.root"));

    static List<Bundle> all() throws IOException {
        List<Bundle> all = new ArrayList<>();
        for (Path folder : listed(ROOT.resolve("bundles"), "org.tilewright.*")) {
            try (InputStream in = Files.newInputStream(folder.resolve("META-INF/MANIFEST.MF"))) {
                all.add(new Bundle(folder, new Manifest(in).getMainAttributes()));
            }
        }
        return all;
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    /** Without their quoted values. */
    List<String> clausesOf(String header) {
        return Stream.of(Objects.toString(headers.getValue(header), "")
                        .replaceAll("\"[^\"]*\"", "")
                        .split(","))
                .map(String::strip)
                .filter(clause -> !clause.isEmpty())
                .toList();
    }

    /** The packages or bundles that these headers list. */
    List<String> namesIn(String... lists) {
        return Stream.of(lists)
                .flatMap(header -> clausesOf(header).stream())
                .map(clause -> clause.replaceFirst(";.*", ""))
                .toList();
    }

    /** Of the package that has the bundle's name. */
    List<Path> ownSources() throws IOException {
        return listed(folder.resolve("src").resolve(name().replace('.', '/')), "*.java");
    }

    private static List<Path> listed(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, glob)) {
            listing.forEach(files::add);
        }
        return files;
    }
}
