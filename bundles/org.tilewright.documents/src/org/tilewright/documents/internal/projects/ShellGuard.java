package org.tilewright.documents.internal.projects;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Keeps a variable's value from being read as code where a command itself starts a shell. */
final class ShellGuard {
    private static final Pattern BATCH = Pattern.compile("(?is).*\\.(bat|cmd)[. ]*|(.*[/\\\\])?cmd(\\.exe)?");
    private static final Pattern POWERSHELL = Pattern.compile("(?is)(.*[/\\\\])?(powershell|pwsh)(\\.exe)?");
    private static final Pattern SHELL = Pattern.compile("(?is)(.*[/\\\\])?[a-z]{0,4}sh(\\.exe)?");
    private static final Pattern SCRIPT_FOLLOWS = Pattern.compile("-[a-zA-Z]*c[a-zA-Z]*");
    private static final Pattern TAKES_SETTING = Pattern.compile("[-+][a-zA-Z]*[oO]");
    private static final Pattern INTERPRETER =
            Pattern.compile("(?is)(.*[/\\\\])?(env|lua|node|perl|php|python|ruby)[\\d.]*(\\.exe)?");
    private static final Pattern CODE_FOLLOWS = Pattern.compile("-[a-zA-Z]*[ceEprS]|--eval");
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_./:,+-]*");
    private static final Pattern PLAIN_ON_WINDOWS = Pattern.compile("[\\p{L}\\p{M}\\p{N}_./:,+\\\\-]*");

    private ShellGuard() {}

    /** {@code before} are the program, and the arguments ahead of the one that gets {@code value}. */
    static void requireHarmless(String value, List<String> before, boolean onWindows) {
        Pattern plain = onWindows ? PLAIN_ON_WINDOWS : PLAIN;
        if (onWindows && value.contains("\"")) {
            throw refusal(value, "Windows cannot pass a double quote safely");
        }
        // Java quotes an argument that has spaces, which is all that they need there.
        if (onWindows
                && BATCH.matcher(before.get(0)).matches()
                && !plain.matcher(value.replace(" ", "")).matches()) {
            throw refusal(value, "a batch file would read it as code. Run the program itself");
        }
        if (!plain.matcher(value).matches() && (isPowerShellText(before) || isScript(before) || isCode(before))) {
            throw refusal(
                    value,
                    "the shell would read it as code. Put the shell's text in a script, and pass the variable to that");
        }
    }

    private static boolean isPowerShellText(List<String> before) {
        return POWERSHELL.matcher(before.get(0)).matches() && before.stream().noneMatch("-File"::equalsIgnoreCase);
    }

    /** Whether the next word is the text of {@code sh -c}, be that the program or what another one starts. */
    private static boolean isScript(List<String> before) {
        List<String> fromOption = before.stream()
                .dropWhile(SHELL.asMatchPredicate().negate())
                .dropWhile(SCRIPT_FOLLOWS.asMatchPredicate().negate())
                .toList();
        return !fromOption.isEmpty()
                && IntStream.range(1, fromOption.size())
                        .allMatch(i -> fromOption.get(i).matches("[-+].*")
                                || TAKES_SETTING.matcher(fromOption.get(i - 1)).matches());
    }

    /** As with {@code python -c}. */
    private static boolean isCode(List<String> before) {
        return before.size() > 1
                && INTERPRETER.matcher(before.get(before.size() - 2)).matches()
                && CODE_FOLLOWS.matcher(before.get(before.size() - 1)).matches();
    }

    private static IllegalArgumentException refusal(String value, String reason) {
        return new IllegalArgumentException("It cannot be given " + value + ", since " + reason);
    }
}
