package org.tilewright.documents.internal.projects;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.ProjectCommand;

/** The user's consent to just these commands of just this project, as an entry for the user's settings. */
public record CommandApproval(Path projectFile, List<ProjectCommand> commands) {
    private static final String VERSION = "1";

    /** What would hide, move or reorder text. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    public String key() {
        return "approved." + digestOf(Stream.of(projectFile.toString()));
    }

    public String value() {
        return VERSION + " "
                + digestOf(commands.stream()
                        .flatMap(command -> Stream.of(
                                command.name(),
                                command.executable(),
                                command.arguments(),
                                command.workingDirectory(),
                                command.shortcut(),
                                String.valueOf(command.enabled()))));
    }

    /** All that the user consents to. */
    public String text() {
        return commands.stream().map(CommandApproval::describe).collect(Collectors.joining("\n\n"));
    }

    private static String describe(ProjectCommand command) {
        return visible(command.name()
                        + (command.shortcut().isBlank() ? "" : " (" + command.shortcut() + ")")
                        + (command.enabled() ? "" : ", switched off"))
                + "\n    " + visible(command.executable() + " " + command.arguments())
                + (command.workingDirectory().isBlank() ? "" : "\n    in " + visible(command.workingDirectory()));
    }

    private static String visible(String text) {
        return UNSEEN.matcher(text.strip())
                .replaceAll(found -> "<U+%04X>".formatted(found.group().codePointAt(0)))
                .replaceAll("\\p{Zs}{4,}", "   ");
    }

    private static String digestOf(Stream<String> texts) {
        try {
            String joined = texts.map(text -> text.length() + ":" + text).collect(Collectors.joining());
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(joined.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException partOfEveryJava) {
            throw new IllegalStateException(partOfEveryJava);
        }
    }
}
