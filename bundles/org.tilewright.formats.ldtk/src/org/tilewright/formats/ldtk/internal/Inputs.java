package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Progress;

/** The files that a project is made of or names, none of which may be overwritten. */
record Inputs(Set<Path> files) {
    private static final Set<String> PATH_KEYS = Set.of("relPath", "bgRelPath", "externalRelPath");

    static Inputs of(Json root, List<Level> levels, Progress progress) throws ProblemException {
        Path project = root.place().file();
        Inputs inputs = new Inputs(new HashSet<>(Set.of(project)));
        inputs.collect(root, false, project.resolveSibling(""));
        for (Level level : levels) {
            if (level.file() != null) {
                inputs.collect(level.content(), false, project.resolveSibling(""));
            }
            progress.report((level.index() + 1.0) / levels.size());
        }
        return inputs;
    }

    private void collect(Json value, boolean holdsPaths, Path folder) throws ProblemException {
        if (value.type() == Json.Type.STRING && (holdsPaths || PATH_KEYS.contains(value.key()))) {
            Path file = Values.file(value, folder);
            if (file != null) {
                files.add(file);
            }
        }
        for (Json child : value.children()) {
            boolean pathField =
                    child.key().equals("__value") && value.get("__type").text().contains("FilePath");
            collect(child, holdsPaths || pathField, folder);
        }
    }
}
