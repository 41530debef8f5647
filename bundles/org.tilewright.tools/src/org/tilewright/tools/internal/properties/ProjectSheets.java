package org.tilewright.tools.internal.properties;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.tilewright.model.CustomData;
import org.tilewright.model.CustomType;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.ProjectCommand;
import org.tilewright.model.PropertySet;
import org.tilewright.model.internal.Links;
import org.tilewright.tools.internal.maps.Entries;

/**
 * The parts of one version of a project, and their sheets.
 *
 * @param editor makes an undo step of this name
 */
public record ProjectSheets(Project project, Path folder, BiConsumer<String, UnaryOperator<Project>> editor) {
    /** New classes take these in turn, since grey outlines are hard to see on art. */
    private static final List<Integer> COLOURS =
            List.of(0xFF_FFB020, 0xFF_40D8F0, 0xFF_FF6060, 0xFF_90F060, 0xFF_C090FF, 0xFF_F8F070);

    /** The project itself, then its classes, enums and commands. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>(List.of(Part.WHOLE));
        for (int i = 0; i < project.types().size(); i++) {
            parts.add(new Part(project.types().get(i) instanceof CustomType.EnumType ? Kind.ENUM : Kind.CLASS, i));
        }
        IntStream.range(0, project.commands().size()).forEach(index -> parts.add(new Part(Kind.COMMAND, index)));
        parts.sort(Comparator.comparing(Part::kind));
        return parts;
    }

    public String nameOf(Part part) {
        return switch (part.kind) {
            case PROJECT -> "Folders and properties";
            case CLASS, ENUM -> project.types().get(part.index).name();
            case COMMAND -> project.commands().get(part.index).name();
        };
    }

    public PropertySheet sheetOf(Part part) {
        return switch (part.kind) {
            case PROJECT -> ofProject();
            case CLASS, ENUM -> new TypeSheet(whole(), part.index, around()).sheet();
            case COMMAND ->
                new PropertySheet(
                        "Command",
                        CommandRows.of(commands()
                                .parts(
                                        all -> all.get(part.index),
                                        (all, next) -> ListRows.changed(all, copy -> copy.set(part.index, next)))),
                        around());
        };
    }

    /** With a name that is free. */
    public Part add(Kind kind) {
        String noun = Entries.nameOf(kind);
        if (kind == Kind.COMMAND) {
            commands()
                    .change(
                            "Add Command",
                            all -> ListRows.changed(
                                    all,
                                    copy -> copy.add(new ProjectCommand(
                                            freeName(noun), "", "%mapfile", "", "", true, true, true))));
            return new Part(kind, project.commands().size());
        }
        int id = project.types().stream().mapToInt(CustomType::id).max().orElse(0) + 1;
        CustomType type = kind == Kind.ENUM
                ? new CustomType.EnumType(id, freeName(noun), List.of(), false, false)
                : new CustomType.ClassType(
                        id,
                        freeName(noun),
                        PropertySet.NONE,
                        COLOURS.stream()
                                .filter(colour -> !project.classColours().containsValue(colour))
                                .findFirst()
                                .orElse(COLOURS.get(id % COLOURS.size())),
                        true,
                        TypeSheet.USES);
        whole().change("Add " + noun, old -> old.withTypes(ListRows.changed(old.types(), copy -> copy.add(type))));
        return new Part(kind, project.types().size());
    }

    public void addFolder(Path path) {
        if (project.folders().stream().noneMatch(link -> Links.pathOf(link).equals(Optional.of(path)))) {
            whole().change(
                            "Add Folder",
                            old -> old.withFolders(ListRows.changed(
                                    old.folders(),
                                    copy -> copy.add(Link.to(path).seenFrom(folder)))));
        }
    }

    /** Values of a type that is removed keep its name, and what they hold. */
    public void remove(Part part) {
        if (part.kind == Kind.COMMAND) {
            commands().change("Remove Command", all -> ListRows.changed(all, copy -> copy.remove(part.index)));
        } else if (part.kind != Kind.PROJECT) {
            whole().change(
                            "Remove " + Entries.nameOf(part.kind),
                            old -> old.withTypes(ListRows.changed(old.types(), copy -> copy.remove(part.index))));
        }
    }

    private PropertySheet ofProject() {
        Attributes<Project> rows = new Attributes<>(whole());
        rows.text(
                        "Rules file",
                        Row.Editor.FILE,
                        each -> each.rulesFile() == null
                                ? ""
                                : each.rulesFile().seenFrom(folder).text(),
                        (each, text) -> each.withRulesFile(text.isEmpty() ? null : new Link(text, folder)))
                .noted("For AutoMapping");
        rows.add(new Row("Folders", Row.Editor.HEADING));
        ListRows.of(
                        whole().parts(Project::folders, Project::withFolders),
                        "Folder",
                        (index, link) -> new Attributes<>(link)
                                .text(
                                        "Folder " + (index + 1),
                                        Row.Editor.FOLDER,
                                        each -> each.seenFrom(folder).text(),
                                        (each, text) -> new Link(text.isEmpty() ? "." : text, folder)))
                .forEach(rows::add);
        return PropertySheet.of(
                "Project",
                rows.rows(),
                new CustomRows<>(
                        around(),
                        whole(),
                        each -> Lineage.of(new CustomData("", each.properties())),
                        (each, custom) -> each.withProperties(custom.properties())));
    }

    private String freeName(String noun) {
        return Texts.numbered(noun, parts().stream().map(this::nameOf).toList());
    }

    private Things<Project> whole() {
        return new Things<>(List.of(project), editor);
    }

    private Things<List<ProjectCommand>> commands() {
        return whole().parts(Project::commands, Project::withCommands);
    }

    private Surroundings around() {
        return new Surroundings(project, folder, Optional.empty());
    }

    /** What a part is. */
    public enum Kind {
        PROJECT,
        CLASS,
        ENUM,
        COMMAND
    }

    /** {@code index} is among the project's types, or among its commands. */
    public record Part(Kind kind, int index) {
        public static final Part WHOLE = new Part(Kind.PROJECT, 0);
    }
}
