package org.tilewright.model;

/** Where a map or tileset was last exported to, and in which of Tiled's formats. */
public record ExportTarget(Link file, String format) {}
