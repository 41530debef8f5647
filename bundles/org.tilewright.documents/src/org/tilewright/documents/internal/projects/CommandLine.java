package org.tilewright.documents.internal.projects;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.ProjectCommand;

/**
 * What a project's command runs. Its arguments are split before their variables are filled in, so a value is never more
 * than one argument, and no shell reads it.
 *
 * @param words the program, then its arguments
 */
public record CommandLine(List<String> words, Path folder) {
    private static final String EXECUTABLE_PATH = "executablepath";

    public CommandLine {
        words = List.copyOf(words);
    }

    /**
     * Relative paths start from the project's folder. A variable that has no value stays as it is written, as in Tiled.
     * It looks for the program on disk.
     *
     * @param variables by name, without the percent sign
     * @throws IllegalArgumentException with the reason for the user, if it cannot be run safely
     */
    public static CommandLine of(
            ProjectCommand command, Map<String, String> variables, Path projectFolder, boolean onWindows) {
        String written = unquoted(command.executable());
        if (written.isEmpty()) {
            throw new IllegalArgumentException("It names no program");
        }
        String named = filled(written, variables, value -> {});
        Path program = locate(named, projectFolder, onWindows);
        Map<String, String> all = new HashMap<>(variables);
        all.put(EXECUTABLE_PATH, program.resolveSibling("").toString());

        List<String> words = new ArrayList<>(List.of(program.toString()));
        for (String word : split(command.arguments())) {
            words.add(filled(word, all, value -> ShellGuard.requireHarmless(value, words, onWindows)));
        }
        Path folder = projectFolder
                .resolve(filled(unquoted(command.workingDirectory()), all, value -> {}))
                .normalize();
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("Its working folder " + folder + " does not exist");
        }
        return new CommandLine(words, folder);
    }

    /** As Tiled does: double quotes keep words together, and three in a row stand for one. */
    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean quoted = false;
        int at = 0;
        while (at < line.length()) {
            char next = line.charAt(at);
            boolean literalQuote = line.startsWith("\"\"\"", at);
            at += literalQuote ? 3 : 1;
            if (next == '"' && !literalQuote) {
                quoted = !quoted;
            } else if (quoted || !Character.isWhitespace(next)) {
                word.append(next);
            } else {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        words.add(word.toString());
        return words.stream().filter(each -> !each.isEmpty()).toList();
    }

    /** For the user to read. */
    public String text() {
        return words.stream()
                .map(word -> word.matches("[^\\s\"]+") ? word : "\"" + word.replace("\"", "\"\"\"") + "\"")
                .collect(Collectors.joining(" "));
    }

    /** In one pass, so that a value which looks like a variable stays as it is. */
    private static String filled(String text, Map<String, String> variables, Consumer<String> check) {
        if (variables.isEmpty()) {
            return text;
        }
        return Pattern.compile("%(" + String.join("|", variables.keySet()) + ")")
                .matcher(text)
                .replaceAll(found -> {
                    String value = variables.getOrDefault(found.group(1), "");
                    check.accept(value);
                    return Matcher.quoteReplacement(value);
                });
    }

    private static String unquoted(String text) {
        return text.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    }

    /** A bare name is looked for on the PATH only, so that no file of the project can pose as a well-known program. */
    private static Path locate(String program, Path projectFolder, boolean onWindows) {
        boolean bare = !program.contains("/") && !program.contains(File.separator);
        Stream<Path> folders = bare
                ? Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                        .map(folder -> new File(folder.replace("\"", "")))
                        .filter(folder -> folder.isAbsolute() && folder.isDirectory())
                        .map(File::toPath)
                : Stream.of(projectFolder);
        List<String> endings = onWindows ? List.of(".exe", ".com", ".bat", ".cmd", "") : List.of("");
        return folders.flatMap(folder -> endings.stream()
                        .map(ending -> folder.resolve(program + ending).normalize()))
                .filter(file -> Files.isRegularFile(file) && (!bare || Files.isExecutable(file)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        bare
                                ? "There is no program " + program
                                        + " on the PATH. For one in the project's folder, write ./" + program
                                : "There is no program "
                                        + projectFolder.resolve(program).normalize()));
    }
}
