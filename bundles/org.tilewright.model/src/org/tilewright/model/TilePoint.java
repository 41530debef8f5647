package org.tilewright.model;

/** The place of one cell. */
public record TilePoint(int x, int y) {}
