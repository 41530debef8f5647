package org.tilewright.model;

/** One step of a tile's animation: another tile of its tileset, and how long that shows. */
public record AnimationFrame(int tileId, int durationMillis) {}
