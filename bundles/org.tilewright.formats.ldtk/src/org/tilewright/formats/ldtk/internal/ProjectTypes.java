package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.model.CustomType;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.PropertySet;
import org.tilewright.model.internal.FileNaming;

/** Makes the Tiled project that defines the enums, and a class for each kind of entity. */
final class ProjectTypes {
    private static final String MARK = "ldtk.version";

    private ProjectTypes() {}

    static void add(Json root, Path world, Output output, Losses losses) throws ProblemException {
        List<CustomType> types = typesIn(root.get("defs"));
        if (types.isEmpty()) {
            return;
        }
        Path file = output.newFile(FileNaming.stemOf(world), "tiled-project");
        if (Files.exists(file) && !wasImported(file)) {
            losses.note(
                    root.get("defs"),
                    "Enums and entity classes are not defined, since that would replace a Tiled project",
                    String.valueOf(file.getFileName()));
            return;
        }
        PropertySet mark = new PropertyBag()
                .text(MARK, Values.name(root.get("jsonVersion"), "unknown"))
                .ofClass("")
                .properties();
        List<Link> folders = List.of(new Link(".", world.resolveSibling("")));
        output.add(file, new Project(folders, types, List.of(), mark, null, null, null));
    }

    static List<Json> enumsIn(Json defs) throws ProblemException {
        List<Json> enums = new ArrayList<>(defs.get("enums").items());
        enums.addAll(defs.get("externalEnums").items());
        return enums;
    }

    /** Classes have no members, since a member's default would fill in for a field that is null. */
    private static List<CustomType> typesIn(Json defs) throws ProblemException {
        List<CustomType> types = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Json choices : enumsIn(defs)) {
            String name = Values.name(choices.get("identifier"), "Enum");
            List<String> values = new ArrayList<>();
            for (Json value : choices.get("values").items()) {
                values.add(Values.name(value.get("id"), ""));
            }
            if (names.add(name)) {
                types.add(new CustomType.EnumType(types.size() + 1, name, values, false, false));
            }
        }
        for (Json entity : defs.get("entities").items()) {
            String name = Values.name(entity.get("identifier"), "Entity");
            int colour = Values.colour(entity.get("color"), CustomType.ClassType.USUAL_COLOUR);
            boolean filled = !entity.get("hollow").flag(false);
            // Tiled's types share one set of names. An object can have a class that is not defined.
            if (names.add(name)) {
                types.add(new CustomType.ClassType(
                        types.size() + 1, name, PropertySet.NONE, colour, filled, List.of("object")));
            }
        }
        return types;
    }

    private static boolean wasImported(Path project) {
        try {
            return Files.isRegularFile(project)
                    && JsonReader.read(project).get("properties").items().stream()
                            .anyMatch(property -> property.get("name").text().equals(MARK));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
