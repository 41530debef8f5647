package org.tilewright.documents.internal.projects;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilewright.documents.Documents;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.internal.ImageKinds;
import org.tilewright.model.Link;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.model.internal.NameSearch;

/** Lists what the editor can use in a project's folders. Hidden files are left out. It reads the disk, so use a worker. */
public record ProjectFiles(Formats formats) {
    private static final System.Logger LOG = System.getLogger(ProjectFiles.class.getName());
    private static final int MOST_ENTRIES = 200_000;
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final Pattern SHARED_NAMES = Pattern.compile("(?i).*\\.(json|xml|tsx)");
    private static final Pattern SIGNATURE =
            Pattern.compile("<(map|tileset)\\s[^>]*tilewidth|\"tilewidth\"\\s*:|\"type\"\\s*:\\s*\"template\"");

    /** Folders first, then by name. A folder that cannot be read is empty. */
    public List<Entry> in(Path folder) {
        Map<String, Kind> kinds = kindsByExtension();
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(folder, file -> !nameOf(file).startsWith("."))) {
            files.forEach(file -> entryOf(file, kinds).ifPresent(entries::add));
        } catch (IOException | DirectoryIteratorException unreadable) {
            LOG.log(System.Logger.Level.DEBUG, "Cannot list " + folder, unreadable);
        }
        entries.sort(Comparator.comparing((Entry entry) -> entry.kind != Kind.FOLDER)
                .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Entry::path));
        return entries;
    }

    /** The files at any depth, the shallowest first. Each folder is listed once, however many links lead to it. */
    public List<Entry> below(List<Path> folders) {
        List<Entry> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(folders);
        while (!waiting.isEmpty() && files.size() + seen.size() < MOST_ENTRIES) {
            Path folder = waiting.remove();
            if (seen.add(Documents.locate(folder.resolve("any")))) {
                for (Entry entry : in(folder)) {
                    if (entry.kind == Kind.FOLDER) {
                        waiting.add(entry.path);
                    } else {
                        files.add(entry);
                    }
                }
            }
        }
        return files;
    }

    /** Whether a file that has one of our names is ours. Other programs have .json, .xml and .tsx files too, which say nothing of tiles. */
    public boolean isOurs(Path file) {
        if (!SHARED_NAMES.matcher(nameOf(file)).matches()) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Tiled's JSON has its cells in the middle, and the size of a tile at its end.
            byte[] head = in.readNBytes(SAMPLE_BYTES);
            in.skipNBytes(Math.max(0, Files.size(file) - 2L * SAMPLE_BYTES));
            String sample = new String(head, StandardCharsets.ISO_8859_1)
                    + new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
            return SIGNATURE.matcher(sample.replace("\0", "")).find();
        } catch (IOException toldWhenItIsRead) {
            return true;
        }
    }

    /** Those that match by their names, then those that match by their paths from {@code base}. */
    public static List<Entry> find(String query, List<Entry> among, Path base) {
        return Stream.concat(
                        NameSearch.find(query, among, Entry::name).stream(),
                        NameSearch.find(
                                query,
                                among,
                                entry -> Link.to(entry.path).seenFrom(base).text())
                                .stream())
                .distinct()
                .toList();
    }

    /** A name that several kinds may have counts as a map's. */
    private Map<String, Kind> kindsByExtension() {
        Map<String, Kind> kinds = new HashMap<>();
        ImageKinds.EXTENSIONS.forEach(extension -> kinds.put(extension, Kind.IMAGE));
        for (Kind kind : List.of(Kind.RULES, Kind.WORLD, Kind.TEMPLATE, Kind.TILESET, Kind.MAP)) {
            formats.extensions(AssetKind.valueOf(kind.name())).forEach(extension -> kinds.put(extension, kind));
        }
        return kinds;
    }

    private static Optional<Entry> entryOf(Path file, Map<String, Kind> kinds) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            if (found.isDirectory()) {
                return Optional.of(Entry.folder(file));
            }
            return Optional.ofNullable(kinds.get(FileNaming.extensionOf(file)))
                    .filter(kind -> found.isRegularFile())
                    .map(kind -> new Entry(
                            file, kind, found.size(), found.lastModifiedTime().toMillis()));
        } catch (IOException goneMeanwhile) {
            return Optional.empty();
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName() == null ? file : file.getFileName());
    }

    /** What a file is, by its name. */
    public enum Kind {
        FOLDER,
        MAP,
        TILESET,
        TEMPLATE,
        WORLD,
        RULES,
        IMAGE
    }

    /** One version of a file, or a folder. */
    public record Entry(Path path, Kind kind, long bytes, long modifiedMillis) {
        public static Entry folder(Path path) {
            return new Entry(path, Kind.FOLDER, 0, 0);
        }

        public String name() {
            return nameOf(path);
        }
    }
}
