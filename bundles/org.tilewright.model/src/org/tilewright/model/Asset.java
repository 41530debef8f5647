package org.tilewright.model;

/** What one file of a project holds. */
public sealed interface Asset permits TileMap, Tileset, Template, World, Project, RuleSet {}
