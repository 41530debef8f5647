package org.tilewright.formats.tiled.internal.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.formats.tiled.internal.read.PropertyReader;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.formats.tiled.internal.xml.XmlTree;
import org.tilewright.model.CustomType;
import org.tilewright.model.Link;
import org.tilewright.model.PropertySet;

/** Reads the file, in JSON or XML, in which a project kept its classes before Tiled 1.9. */
final class ObjectTypes {

    private ObjectTypes() {}

    /** A file that cannot be read is a warning, and has no classes. */
    static List<CustomType> read(Link link, JsonProperties properties, Consumer<Problem> warnings) {
        try {
            boolean json = link.text().toLowerCase(Locale.ROOT).endsWith(".json");
            return json ? fromJson(link.path(), properties, warnings) : fromXml(link.path(), warnings);
        } catch (IOException unreadable) {
            warnings.accept(Problem.of(link.path(), unreadable));
        } catch (InvalidPathException notAPath) {
            warnings.accept(new Problem(link.folder(), 0, "\"" + link.text() + "\" is not a path on this system"));
        }
        return List.of();
    }

    private static List<CustomType> fromJson(Path file, JsonProperties properties, Consumer<Problem> warnings)
            throws IOException {
        List<CustomType> types = new ArrayList<>();
        for (Json type : JsonReader.read(file).items()) {
            types.add(classOf(
                    type.get("name").string(""),
                    type.get("color").string(""),
                    properties.read(type.get("properties"), warnings)));
        }
        return types;
    }

    private static List<CustomType> fromXml(Path file, Consumer<Problem> warnings) throws IOException {
        List<CustomType> types = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(file)) {
            for (Element type : XmlTree.read(file, bytes, "objecttypes").children("objecttype")) {
                PropertySet members = PropertyReader.of(type.children("property"), "default", warnings);
                types.add(classOf(type.get("name").text(), type.get("color").text(), members));
            }
        }
        return types;
    }

    private static CustomType classOf(String name, String colour, PropertySet members) {
        return new CustomType.ClassType(
                0,
                name,
                members,
                Spelling.parseColour(colour).orElse(CustomType.ClassType.USUAL_COLOUR),
                true,
                List.of("object", "tile"));
    }
}
