package org.tilewright.model;

/** A rectangle of an image, in pixels. */
public record ImageRegion(ImageSource image, int x, int y, int width, int height) {}
