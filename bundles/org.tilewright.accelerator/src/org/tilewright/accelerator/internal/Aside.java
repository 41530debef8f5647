package org.tilewright.accelerator.internal;

/** Something outside the map, such as the selection, that an undo step changes too. */
public record Aside(Runnable apply, Runnable revert) {}
