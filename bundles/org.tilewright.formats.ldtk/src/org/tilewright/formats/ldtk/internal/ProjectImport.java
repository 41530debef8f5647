package org.tilewright.formats.ldtk.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tilewright.formats.Importer;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.model.Tileset;

/** The steps of one import, in order. */
public final class ProjectImport {
    private ProjectImport() {}

    public static Importer.Result run(Path file, Path worldFile, ReadContext context) throws IOException {
        Json root = JsonReader.read(file);
        if (root.get("defs").type() != Json.Type.OBJECT) {
            throw root.error("This is not an LDtk project: it has no \"defs\"");
        }
        Losses losses = new Losses();
        List<LdtkWorld> worlds = LdtkWorld.allIn(root, losses);
        List<Level> levels =
                worlds.stream().flatMap(world -> world.levels().stream()).toList();
        Inputs inputs = Inputs.of(root, levels, context.progress().between(0, 0.3));
        Output output = new Output(new FileNames(worldFile, inputs));
        MapFiles mapFiles = new MapFiles(levels, output);
        Pictures pictures = new Pictures(output, losses);
        Definitions definitions = new Definitions(root, pictures, output, losses);
        Shared shared = new Shared(
                file.resolveSibling(""),
                definitions,
                new RuleFiles(definitions, output, losses),
                pictures,
                mapFiles,
                new CellBudget(),
                losses,
                context.chunkSize());

        List<MapBuilder> maps = new ArrayList<>();
        for (Level level : levels) {
            maps.add(LevelReader.read(level, shared));
            context.progress().report(0.3 + 0.7 * maps.size() / levels.size());
        }
        // Tilesets gain tiles while levels are read, so the maps are finished last.
        Map<TileSource, Tileset> tilesets = output.finishTilesets();
        for (int i = 0; i < levels.size(); i++) {
            output.add(mapFiles.of(levels.get(i)), maps.get(i).build(tilesets));
        }
        ProjectTypes.add(root, worldFile, output, losses);
        Worlds.add(worlds, worldFile, mapFiles, output);
        EditorData.note(root, losses);
        losses.report(context::warn);
        return output.result();
    }
}
