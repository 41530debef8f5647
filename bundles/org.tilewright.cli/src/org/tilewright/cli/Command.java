package org.tilewright.cli;

import java.util.concurrent.Callable;

/**
 * A subcommand of {@code tilewright}: a class with picocli's annotations. Publish one as a service to add it. It returns
 * the exit code. A {@code ProblemException} or an {@link IllegalArgumentException} is shown to the user and exits 2.
 */
public interface Command extends Callable<Integer> {}
