package org.tilewright.rules.internal.automap;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Links;

/** The rule maps that a {@code rules.txt} leads to for one map, in order and as they were when it was read. Any thread. */
final class RuleList {
    private final AssetFiles files;
    private final String mapName;
    private final List<RuleMap> maps = new ArrayList<>();
    private final Map<Path, List<Long>> stamps = new HashMap<>();

    /** {@code file} may be a rule map itself. */
    RuleList(Path file, Path map, AssetFiles files) throws ProblemException {
        mapName = String.valueOf(map.getFileName());
        this.files = files;
        add(Documents.locate(file), List.of());
    }

    List<RuleMap> maps() {
        return maps;
    }

    boolean isOutdated() {
        return stamps.entrySet().stream()
                .anyMatch(each -> !stampOf(each.getKey()).equals(each.getValue()));
    }

    private void add(Path file, List<Path> underWay) throws ProblemException {
        stamps.put(file, stampOf(file));
        if (String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".txt")) {
            addListed(file, Stream.concat(underWay.stream(), Stream.of(file)).toList());
        } else if (files.peek(file) instanceof TileMap map) {
            maps.add(new RuleMap(file, map));
        } else {
            throw new ProblemException(file, 0, "This is neither a rule map nor a .txt list of them");
        }
    }

    private void addListed(Path file, List<Path> underWay) throws ProblemException {
        List<String> lines = linesOf(file);
        String filter = "*";
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).replace("\uFEFF", "").strip();
            if (line.startsWith("[") && line.endsWith("]")) {
                filter = line.substring(1, line.length() - 1);
            } else if (passes(filter) && !line.isEmpty() && !line.startsWith("#") && !line.startsWith("//")) {
                Path named = Links.pathOf(new Link(line, file.resolveSibling("")))
                        .filter(Files::isRegularFile)
                        .map(Documents::locate)
                        .orElse(null);
                if (named == null) {
                    throw new ProblemException(file, number, "There is no file \"" + line + "\"");
                }
                if (underWay.contains(named)) {
                    throw new ProblemException(
                            file,
                            number,
                            "\"" + line + "\" includes itself" + (named.equals(file) ? "" : " through this file"));
                }
                add(named, underWay);
            }
        }
    }

    private static List<String> linesOf(Path file) throws ProblemException {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException failure) {
            throw new ProblemException(file, failure);
        }
    }

    private static List<Long> stampOf(Path file) {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }

    private boolean passes(String filter) {
        return mapName.matches(Pattern.quote(filter).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
    }
}
