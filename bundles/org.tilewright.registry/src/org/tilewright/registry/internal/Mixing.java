package org.tilewright.registry.internal;

/** The ways in which OpenGL can combine quads with an opaque picture below them. */
public enum Mixing {
    OVER,
    ADD,
    MULTIPLY,
    SCREEN,
    EXCLUSION
}
