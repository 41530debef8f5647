package org.tilewright.documents.internal.projects;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.Inheritance;

/** Gathers the values of Tiled's variables. */
public final class CommandVariables {
    private final Map<String, String> values = new HashMap<>();

    public CommandVariables(Path projectFolder) {
        values.put("projectpath", projectFolder.toString());
    }

    /** The file in front, of whatever kind. */
    public void setFile(Path file) {
        values.put("mapfile", file.toString());
        values.put("mappath", file.resolveSibling("").toString());
    }

    public void setLayer(Layer layer) {
        values.put("layerid", String.valueOf(layer.id()));
        values.put("layername", layer.name());
        values.put("layerclass", layer.info().custom().className());
    }

    /** Its class may be its template's or its tile's. */
    public void setObject(MapObject object, TileMap map) {
        String className = new Inheritance(Project.NONE).of(object, map).className();
        values.put("objectid", String.valueOf(object.id()));
        values.put("objectclass", className);
        values.put("objecttype", className);
    }

    public void setTiles(Set<Integer> ids) {
        if (!ids.isEmpty()) {
            values.put("tileid", ids.stream().sorted().map(String::valueOf).collect(Collectors.joining(",")));
        }
    }

    public Map<String, String> byName() {
        return Map.copyOf(values);
    }
}
