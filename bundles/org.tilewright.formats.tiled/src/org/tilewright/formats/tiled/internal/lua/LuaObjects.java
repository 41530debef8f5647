package org.tilewright.formats.tiled.internal.lua;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.model.Shape;

/** Writes objects. */
final class LuaObjects {
    private LuaObjects() {}

    static void write(LuaWriter lua, Draft object) throws IOException {
        Draft shape = object.children().stream()
                .filter(child -> !child.name().equals("properties"))
                .findFirst()
                .orElseGet(() -> new Draft("rectangle"));
        lua.open(LuaWriter.ITEM)
                .copyOr(0, object, "id")
                .copyOr("", object, "name", "type")
                .put("shape", shape.name())
                .copyOr(0, object, "x", "y", "width", "height", "rotation")
                .copyOr(1, object, "opacity")
                .copy(object, "gid")
                .copyOr(true, object, "visible");
        if (shape.attributes().get("points") instanceof List<?> vertices) {
            lua.open(shape.name());
            for (Object each : vertices) {
                Shape.Vertex vertex = (Shape.Vertex) each;
                lua.put(LuaWriter.ITEM, new TreeMap<>(Map.of("x", vertex.x(), "y", vertex.y())));
            }
            lua.close();
        }
        if (shape.name().equals("text")) {
            lua.putAny("text", shape.text())
                    .copy(shape, "fontfamily", "pixelsize", "wrap")
                    .copyColour(shape, "color")
                    .copy(shape, "bold", "italic", "underline", "strikeout", "kerning", "halign", "valign");
        }
        LuaProperties.write(lua, object);
        lua.close();
    }
}
