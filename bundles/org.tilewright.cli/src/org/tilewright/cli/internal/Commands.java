package org.tilewright.cli.internal;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.cli.Command;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the installed commands. Results go to standard output, problems to standard error. */
@Component(service = Commands.class)
public final class Commands {
    static final int BAD_INPUT = 2;

    private final Listeners<Throwable> crashes = new Listeners<>();

    private final List<Command> commands = new CopyOnWriteArrayList<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addCommand(Command command) {
        commands.add(command);
    }

    public void removeCommand(Command command) {
        commands.remove(command);
    }

    /** The listener hears of what a command throws that is no fault of its input. */
    Subscription onCrash(Consumer<Throwable> listener) {
        return crashes.add(listener);
    }

    /** With the standard streams and no display. Returns the exit code. */
    int runAsProcess(String bundleVersion, String... arguments) {
        System.setProperty("java.awt.headless", "true");
        return run(bundleVersion.replaceFirst("\\.[^.]*$", ""), writerTo(System.out), writerTo(System.err), arguments);
    }

    static PrintWriter writerTo(PrintStream stream) {
        return new PrintWriter(stream, true, StandardCharsets.UTF_8);
    }

    /** Returns the exit code. */
    public int run(String version, PrintWriter out, PrintWriter err, String... arguments) {
        CommandSpec root = CommandSpec.create().name("tilewright").version("tilewright " + version);
        root.mixinStandardHelpOptions(true)
                .usageMessage()
                .customSynopsis("tilewright [FILE...]", "       tilewright COMMAND [ARGUMENT...]")
                .description("Opens Tiled maps in the editor, or runs a command on them without a display.")
                .footer("%nSee 'tilewright COMMAND --help' for a command's arguments.");
        specsOf(calledFor(arguments), err)
                .forEach((name, command) ->
                        root.addSubcommand(name, command.version(root.version()).commandLine()));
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
        } catch (LinkageError | AssertionError | StackOverflowError failure) {
            return fail(describe(failure), err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Reading a command's options takes time, so the others are left alone if the first argument names one. */
    private List<Command> calledFor(String... arguments) {
        List<Command> named = commands.stream()
                .filter(command -> {
                    CommandLine.Command description = command.getClass().getAnnotation(CommandLine.Command.class);
                    return description != null
                            && arguments.length > 0
                            && description.name().equals(arguments[0]);
                })
                .toList();
        return named.isEmpty() ? commands : named;
    }

    /** By name. A command that is malformed, or whose name is taken, is left out with a warning. */
    private static Map<String, CommandSpec> specsOf(List<Command> commands, PrintWriter err) {
        Map<String, CommandSpec> specs =
                new TreeMap<>(Map.of("help", new CommandLine(new CommandLine.HelpCommand()).getCommandSpec()));
        for (Command command : commands) {
            try {
                CommandSpec spec = new CommandLine(command).getCommandSpec();
                if (specs.putIfAbsent(spec.name(), spec) != null) {
                    throw new IllegalArgumentException("There is a command called " + spec.name() + " already");
                }
            } catch (RuntimeException | LinkageError unfit) {
                Messages.warn(err, command.getClass().getName() + " is left out: " + unfit.getMessage());
            }
        }
        return specs;
    }

    private static int badUsage(ParameterException failure, PrintWriter err) {
        fail(String.valueOf(failure.getMessage()), err);
        UnmatchedArgumentException.printSuggestions(failure, err);
        err.println("See '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private String describe(Throwable failure) {
        boolean expected = failure instanceof ProblemException || failure instanceof IllegalArgumentException;
        if (!expected) {
            crashes.fire(failure);
        }
        return expected ? String.valueOf(failure.getMessage()) : "Internal error: " + failure;
    }

    private static int fail(String message, PrintWriter err) {
        Messages.error(err, message);
        return BAD_INPUT;
    }
}
