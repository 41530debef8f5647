package org.tilewright.tools.internal.properties;

import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;

/**
 * What the values of one file refer to.
 *
 * @param folder that its relative paths start from
 * @param map whose objects can be referred to; a tileset or a project has none
 */
public record Surroundings(Project project, Path folder, Optional<TileMap> map) {}
