package org.tilewright.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the maps of one game share.
 *
 * @param objectTypes the classes of the separate file that projects had before Tiled 1.9
 */
public record Project(
        List<Link> folders,
        List<CustomType> types,
        List<CustomType> objectTypes,
        PropertySet properties,
        @Nullable Link rulesFile,
        @Nullable Link extensionsFolder,
        @Nullable Link objectTypesFile,
        List<ProjectCommand> commands)
        implements Asset {
    public static final Project NONE = of(List.of(), List.of());

    public Project {
        folders = List.copyOf(folders);
        types = List.copyOf(types);
        objectTypes = List.copyOf(objectTypes);
        commands = List.copyOf(commands);
    }

    /** Without commands. */
    public Project(
            List<Link> folders,
            List<CustomType> types,
            List<CustomType> objectTypes,
            PropertySet properties,
            @Nullable Link rulesFile,
            @Nullable Link extensionsFolder,
            @Nullable Link objectTypesFile) {
        this(folders, types, objectTypes, properties, rulesFile, extensionsFolder, objectTypesFile, List.of());
    }

    public static Project of(List<Link> folders, List<CustomType> types) {
        return new Project(folders, types, List.of(), PropertySet.NONE, null, null, null);
    }

    /** Not API. */
    public Project withFolders(List<Link> next) {
        return new Project(
                next, types, objectTypes, properties, rulesFile, extensionsFolder, objectTypesFile, commands);
    }

    /** Not API. */
    public Project withTypes(List<CustomType> next) {
        return new Project(
                folders, next, objectTypes, properties, rulesFile, extensionsFolder, objectTypesFile, commands);
    }

    /** Not API. */
    public Project withProperties(PropertySet next) {
        return new Project(folders, types, objectTypes, next, rulesFile, extensionsFolder, objectTypesFile, commands);
    }

    /** Not API. */
    public Project withRulesFile(@Nullable Link next) {
        return new Project(folders, types, objectTypes, properties, next, extensionsFolder, objectTypesFile, commands);
    }

    /** Not API. */
    public Project withCommands(List<ProjectCommand> next) {
        return new Project(folders, types, objectTypes, properties, rulesFile, extensionsFolder, objectTypesFile, next);
    }

    /** Not API. */
    public boolean definesClass(String className) {
        return classNamed(className).isPresent();
    }

    /** The members of a class with their defaults; none if there is no such class. */
    public PropertySet membersOf(String className) {
        return classNamed(className).map(CustomType.ClassType::members).orElse(PropertySet.NONE);
    }

    /** ARGB, by the names of those classes that have been given one. Not API. */
    public Map<String, Integer> classColours() {
        Map<String, Integer> colours = new HashMap<>();
        Stream.concat(types.stream(), objectTypes.stream()).forEach(type -> {
            if (type instanceof CustomType.ClassType found && found.colour() != CustomType.ClassType.USUAL_COLOUR) {
                colours.putIfAbsent(found.name(), found.colour());
            }
        });
        return colours;
    }

    private Optional<CustomType.ClassType> classNamed(String name) {
        return Stream.concat(types.stream(), objectTypes.stream())
                .flatMap(type -> type instanceof CustomType.ClassType found
                                && found.name().equals(name)
                        ? Stream.of(found)
                        : Stream.empty())
                .findFirst();
    }
}
