package org.tilewright.api;

import java.util.Set;
import java.util.TreeSet;
import org.tilewright.cli.internal.BuiltIns;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** What other people's scripts can rely on, in lines like those of {@link ApiSurface}. */
final class CommandSurface {
    private CommandSurface() {}

    static Set<String> ofBuiltIns() {
        BuiltIns builtIns = new BuiltIns();
        Set<String> lines = new TreeSet<>();
        builtIns.eachCommand().forEach(command -> lines.addAll(of(command)));
        builtIns.checks.ids().forEach(id -> lines.add("tilewright check: check " + id));
        return lines;
    }

    static Set<String> of(Object command) {
        CommandSpec spec = new CommandLine(command).getCommandSpec();
        String owner = "tilewright " + spec.name() + ": ";
        Set<String> lines = new TreeSet<>(Set.of(owner + "type command"));
        spec.optionsMap().forEach((name, option) -> lines.add(owner + describe("option " + name, option)));
        spec.positionalParameters()
                .forEach(parameter -> lines.add(owner + describe("parameter " + parameter.index(), parameter)));
        return lines;
    }

    private static String describe(String name, ArgSpec argument) {
        return (argument.required() ? "required " : "") + name + " of " + argument.arity()
                + (argument.isMultiValue() ? ", repeated" : "");
    }
}
