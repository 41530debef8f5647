package org.tilewright.model;

/**
 * A program that a project offers to run.
 *
 * @param arguments one line, in which quotes keep words together
 * @param shortcut as Tiled spells it, such as {@code Ctrl+F5}; or empty
 * @param enabled whether menus and keys offer it
 */
public record ProjectCommand(
        String name,
        String executable,
        String arguments,
        String workingDirectory,
        String shortcut,
        boolean saveBeforeExecute,
        boolean showOutput,
        boolean enabled) {}
