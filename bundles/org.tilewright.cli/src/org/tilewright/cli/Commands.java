package org.tilewright.cli;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.formats.ProblemException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the installed commands. Results go to standard output, problems to standard error. */
@Component(service = Commands.class)
public final class Commands {
    private static final int BAD_INPUT = 2;

    private final List<Command> commands = new CopyOnWriteArrayList<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addCommand(Command command) {
        commands.add(command);
    }

    public void removeCommand(Command command) {
        commands.remove(command);
    }

    /** Returns the exit code. */
    public int run(String version, PrintWriter out, PrintWriter err, String... arguments) {
        CommandSpec root = CommandSpec.create().name("tilewright").version("tilewright " + version);
        root.mixinStandardHelpOptions(true)
                .usageMessage()
                .customSynopsis("tilewright [FILE...]", "       tilewright COMMAND [ARGUMENT...]")
                .description("Opens Tiled maps in the editor, or runs a command on them without a display.")
                .footer("%nSee 'tilewright COMMAND --help' for a command's arguments.");
        commands.stream()
                .map(command -> new CommandLine(command).getCommandSpec().version(root.version()))
                .sorted(Comparator.comparing(CommandSpec::name))
                .forEach(command -> root.addSubcommand(command.name(), command.commandLine()));
        root.addSubcommand("help", new CommandLine(new CommandLine.HelpCommand()));
        try {
            return new CommandLine(root)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((failure, unused) -> badUsage(failure, err))
                    .setExecutionExceptionHandler((failure, command, parsed) -> fail(describe(failure), err))
                    .execute(arguments);
        } catch (OutOfMemoryError tooLarge) {
            return fail("Out of memory; allow more with JAVA_TOOL_OPTIONS=-Xmx8g", err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int badUsage(ParameterException failure, PrintWriter err) {
        fail(String.valueOf(failure.getMessage()), err);
        UnmatchedArgumentException.printSuggestions(failure, err);
        err.println("See '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private static String describe(Exception failure) {
        boolean expected = failure instanceof ProblemException || failure instanceof IllegalArgumentException;
        return expected ? String.valueOf(failure.getMessage()) : "Internal error: " + failure;
    }

    private static int fail(String message, PrintWriter err) {
        err.println("tilewright: " + message);
        return BAD_INPUT;
    }
}
