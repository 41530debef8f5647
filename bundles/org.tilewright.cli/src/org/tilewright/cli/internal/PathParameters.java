package org.tilewright.cli.internal;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Parameters;

/** Where a command that works on many files looks for them. */
final class PathParameters {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A map or another file, a folder, a world or a project.")
    List<Path> paths;
}
