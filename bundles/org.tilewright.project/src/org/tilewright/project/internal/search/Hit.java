package org.tilewright.project.internal.search;

import java.nio.file.Path;
import org.tilewright.project.Place;

/** Something that a search has found, and where. */
public record Hit(Path file, Place place, String text) {}
