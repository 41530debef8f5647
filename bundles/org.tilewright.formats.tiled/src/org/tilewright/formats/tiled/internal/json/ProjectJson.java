package org.tilewright.formats.tiled.internal.json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.tiled.internal.json.JsonDraft.Members;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.CustomType;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.ProjectCommand;

/** Reads and drafts a {@code .tiled-project} file. */
final class ProjectJson {

    private ProjectJson() {}

    static Project read(Json root, Consumer<Problem> warnings) throws ProblemException {
        // A member's value may be of a class that is defined later, so the types are first read on their own.
        Project outline = Project.of(List.of(), typesIn(root, new JsonProperties(() -> Project.NONE), problem -> {}));
        JsonProperties properties = new JsonProperties(() -> outline);
        List<Link> folders = new ArrayList<>();
        for (Json folder : root.get("folders").items()) {
            folders.add(new Link(folder.string(""), folderOf(root)));
        }
        Link objectTypes = linkOf(root.get("objectTypesFile"));
        return new Project(
                folders,
                typesIn(root, properties, warnings),
                objectTypes == null ? List.of() : ObjectTypes.read(objectTypes, properties, warnings),
                properties.read(root.get("properties"), warnings),
                linkOf(root.get("automappingRulesFile")),
                linkOf(root.get("extensionsPath")),
                objectTypes,
                commandsIn(root));
    }

    static Members draft(Project project, Path folder) {
        Function<@Nullable Link, String> spell =
                link -> link == null ? "" : link.seenFrom(folder).text();
        Members json = new Members()
                .with("automappingRulesFile", spell.apply(project.rulesFile()))
                .with(
                        "commands",
                        project.commands().stream().map(ProjectJson::draft).toList())
                .with("extensionsPath", spell.apply(project.extensionsFolder()))
                .with("folders", project.folders().stream().map(spell).toList())
                .withAny("properties", JsonPropertyDrafts.VALUES.of(project.properties(), folder))
                .with(
                        "propertyTypes",
                        project.types().stream()
                                .map(type -> draft(type, folder))
                                .toList());
        return project.objectTypesFile() == null
                ? json
                : json.with("objectTypesFile", spell.apply(project.objectTypesFile()));
    }

    private static List<CustomType> typesIn(Json root, JsonProperties properties, Consumer<Problem> warnings)
            throws ProblemException {
        List<CustomType> types = new ArrayList<>();
        for (Json type : root.get("propertyTypes").items()) {
            int id = type.get("id").integer(0);
            String name = type.get("name").string("");
            if (type.get("type").string("enum").equals("class")) {
                types.add(new CustomType.ClassType(
                        id,
                        name,
                        properties.read(type.get("members"), warnings),
                        Spelling.parseColour(type.get("color").string("")).orElse(CustomType.ClassType.USUAL_COLOUR),
                        type.get("drawFill").flag(true),
                        type.get("useAs").isNull() ? List.of("property") : texts(type.get("useAs"))));
            } else {
                boolean storedAsInt = type.get("storageType").string("").equals("int");
                types.add(new CustomType.EnumType(
                        id,
                        name,
                        texts(type.get("values")),
                        storedAsInt,
                        type.get("valuesAsFlags").flag(false)));
            }
        }
        return types;
    }

    private static Members draft(CustomType type, Path folder) {
        Members json = new Members("type " + type.id()).with("id", type.id()).with("name", type.name());
        if (type instanceof CustomType.EnumType choices) {
            return json.with("type", "enum")
                    .with("storageType", choices.storedAsInt() ? "int" : "string")
                    .with("values", choices.values())
                    .with("valuesAsFlags", choices.flags());
        }
        CustomType.ClassType members = (CustomType.ClassType) type;
        return json.with("type", "class")
                .with("color", "#" + HexFormat.of().toHexDigits(members.colour()))
                .with("drawFill", members.filled())
                .with("members", JsonPropertyDrafts.DEFINITIONS.of(members.members(), folder))
                .with("useAs", members.usedAs());
    }

    private static List<ProjectCommand> commandsIn(Json root) throws ProblemException {
        List<ProjectCommand> commands = new ArrayList<>();
        for (Json command : root.get("commands").items()) {
            commands.add(new ProjectCommand(
                    command.get("name").string(""),
                    command.get("command").string(""),
                    command.get("arguments").string(""),
                    command.get("workingDirectory").string(""),
                    command.get("shortcut").string(""),
                    command.get("saveBeforeExecute").flag(false),
                    command.get("showOutput").flag(false),
                    command.get("enabled").flag(false)));
        }
        return commands;
    }

    private static Members draft(ProjectCommand command) {
        return new Members()
                .with("arguments", command.arguments())
                .with("command", command.executable())
                .with("enabled", command.enabled())
                .with("name", command.name())
                .with("saveBeforeExecute", command.saveBeforeExecute())
                .with("shortcut", command.shortcut())
                .with("showOutput", command.showOutput())
                .with("workingDirectory", command.workingDirectory());
    }

    private static List<String> texts(Json list) throws ProblemException {
        return list.items().stream().map(Json::text).toList();
    }

    private static @Nullable Link linkOf(Json path) throws ProblemException {
        return path.string("").isEmpty() ? null : new Link(path.text(), folderOf(path));
    }

    private static Path folderOf(Json value) {
        return value.place().file().resolveSibling("");
    }
}
