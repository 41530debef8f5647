package org.tilewright.cli.internal;

import java.io.PrintWriter;
import org.tilewright.formats.Problem;
import picocli.CommandLine.Model.CommandSpec;

/** How errors and warnings are spelled on standard error. */
final class Messages {
    private Messages() {}

    static void error(PrintWriter err, String text) {
        err.println("tilewright: " + text);
    }

    static void warn(PrintWriter err, String text) {
        error(err, "warning: " + text);
    }

    static void warn(CommandSpec command, Problem problem) {
        warn(command.commandLine().getErr(), problem.toString());
    }
}
