package org.tilewright.tools.internal.properties;

import java.util.List;
import org.tilewright.model.ProjectCommand;

/** The rows of one of a project's commands. */
final class CommandRows {
    private CommandRows() {}

    static List<Row> of(Things<ProjectCommand> command) {
        Attributes<ProjectCommand> rows = new Attributes<>(command);
        rows.text(
                "Name",
                Row.Editor.LINE,
                ProjectCommand::name,
                (old, name) -> worded(
                        old,
                        Texts.freeName(name, taken -> false),
                        old.executable(),
                        old.arguments(),
                        old.workingDirectory(),
                        old.shortcut()));
        rows.text(
                        "Program",
                        Row.Editor.LINE,
                        ProjectCommand::executable,
                        (old, text) ->
                                worded(old, old.name(), text, old.arguments(), old.workingDirectory(), old.shortcut()))
                .noted("A name on the PATH, or a path from the project's folder, such as ./run.sh");
        rows.text(
                        "Arguments",
                        Row.Editor.LINE,
                        ProjectCommand::arguments,
                        (old, text) ->
                                worded(old, old.name(), old.executable(), text, old.workingDirectory(), old.shortcut()))
                .noted(
                        "Variables: %mapfile %mappath %projectpath %layername %layerid %layerclass %objectid %objectclass %tileid %executablepath");
        rows.text(
                        "Working folder",
                        Row.Editor.FOLDER,
                        ProjectCommand::workingDirectory,
                        (old, text) -> worded(old, old.name(), old.executable(), old.arguments(), text, old.shortcut()))
                .noted("The project's folder if it is empty");
        rows.text(
                        "Shortcut",
                        Row.Editor.LINE,
                        ProjectCommand::shortcut,
                        (old, text) -> worded(
                                old, old.name(), old.executable(), old.arguments(), old.workingDirectory(), text))
                .noted("Such as F5 or Ctrl+F5. The editor's own keys come first");
        rows.check(
                "Save first",
                ProjectCommand::saveBeforeExecute,
                (old, on) -> switched(old, on, old.showOutput(), old.enabled()));
        rows.check(
                "Show output",
                ProjectCommand::showOutput,
                (old, on) -> switched(old, old.saveBeforeExecute(), on, old.enabled()));
        rows.check(
                "Enabled",
                ProjectCommand::enabled,
                (old, on) -> switched(old, old.saveBeforeExecute(), old.showOutput(), on));
        return rows.rows();
    }

    private static ProjectCommand worded(
            ProjectCommand old, String name, String program, String arguments, String folder, String shortcut) {
        return new ProjectCommand(
                name, program, arguments, folder, shortcut, old.saveBeforeExecute(), old.showOutput(), old.enabled());
    }

    private static ProjectCommand switched(ProjectCommand old, boolean saves, boolean shows, boolean enabled) {
        return new ProjectCommand(
                old.name(),
                old.executable(),
                old.arguments(),
                old.workingDirectory(),
                old.shortcut(),
                saves,
                shows,
                enabled);
    }
}
