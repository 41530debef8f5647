package org.tilewright.documents.internal.versions;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;

/** Makes Tilewright the merge and diff driver for the maps, tilesets and templates of one repository. */
public record GitSetup(Formats formats, Git git) {
    private static final String DRIVERS = " merge=tilewright diff=tilewright";
    private static final List<AssetKind> KINDS = List.of(AssetKind.MAP, AssetKind.TILESET, AssetKind.TEMPLATE);

    /** Names that far more files have than ours. */
    private static final List<String> COMMON = List.of("json", "xml");

    public Path attributes() throws ProblemException {
        return Path.of(git.run("rev-parse", "--show-toplevel"), ".gitattributes");
    }

    /** {@code program} is how a shell finds Tilewright. */
    public Changes run(String program) throws IOException {
        Path file = attributes();
        String old = Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "";
        Set<String> present = new String(old.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .collect(Collectors.toSet());
        List<String> wanted = patternsIn(file.resolveSibling(""))
                .map(pattern -> pattern + DRIVERS)
                .toList();
        List<String> added =
                wanted.stream().filter(line -> !present.contains(line)).toList();
        List<String> removed = extensions()
                .filter(extension -> !COMMON.contains(extension))
                .map(extension -> "*." + extension + DRIVERS)
                .filter(line -> present.contains(line) && !wanted.contains(line))
                .toList();
        String quoted = "'" + program.replace("'", "'\\''") + "'";
        git.run("config", "merge.tilewright.name", "Tilewright's merge of maps and tilesets");
        git.run("config", "merge.tilewright.driver", quoted + " merge %O %A %B --path=%P");
        // Merging several common ancestors must not leave a file of conflicts.
        git.run("config", "merge.tilewright.recursive", "binary");
        git.run("config", "diff.tilewright.command", quoted + " git-diff --");
        Changes changes = new Changes(added, removed);
        if (!changes.isEmpty()) {
            String newline = old.contains("\r\n") ? "\r\n" : "\n";
            String kept = removed.stream()
                    .reduce(
                            old,
                            (text, line) -> text.replaceAll(
                                    "(?m)(?<=^|\\A\\xEF\\xBB\\xBF)\\h*" + Pattern.quote(line) + "\\h*(\\R|\\z)", ""));
            SafeFile.write(file, out -> {
                out.write((kept.isEmpty() || kept.endsWith("\n") ? kept : kept + newline)
                        .getBytes(StandardCharsets.ISO_8859_1));
                out.write(added.stream()
                        .map(line -> line + newline)
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
            });
        }
        return changes;
    }

    private Stream<String> extensions() {
        return KINDS.stream().flatMap(kind -> formats.extensions(kind).stream()).distinct();
    }

    /** An extension that other files have too, as TypeScript has .tsx, gets a line for each file of ours. */
    private Stream<String> patternsIn(Path root) throws ProblemException {
        List<String> files = List.of(new Git(root)
                .run("ls-files", "-z", "--cached", "--others", "--exclude-standard")
                .split("\0", -1));
        ProjectFiles kinds = new ProjectFiles(formats);
        return extensions().flatMap(extension -> {
            Map<Boolean, List<String>> ours = files.stream()
                    .filter(name -> name.toLowerCase(Locale.ROOT).endsWith("." + extension)
                            && Files.isRegularFile(root.resolve(name)))
                    .distinct()
                    .collect(Collectors.partitioningBy(name -> kinds.isOurs(root.resolve(name))));
            boolean all = ours.getOrDefault(false, List.of()).isEmpty() && !COMMON.contains(extension);
            Stream<String> singly = ours.getOrDefault(true, List.of()).stream()
                    .filter(name -> !all || !name.endsWith(extension))
                    .map(GitSetup::patternFor);
            return Stream.concat(all ? Stream.of("*." + extension) : Stream.empty(), singly);
        });
    }

    private static String patternFor(String name) {
        return "/" + name.replaceAll("[\\\\*?\\[]", "\\\\$0").replaceAll("\\s", "[[:space:]]");
    }

    /** Lines of {@link #attributes}. One for a whole extension is removed once other files have that too. */
    public record Changes(List<String> added, List<String> removed) {
        public boolean isEmpty() {
            return added.isEmpty() && removed.isEmpty();
        }
    }
}
