package org.tilewright.model;

/** The order in which cells are drawn: first the direction along a row, then the direction of the rows. */
public enum RenderOrder {
    RIGHT_DOWN,
    RIGHT_UP,
    LEFT_DOWN,
    LEFT_UP;

    public boolean isRightward() {
        return this == RIGHT_DOWN || this == RIGHT_UP;
    }

    public boolean isDownward() {
        return this == RIGHT_DOWN || this == LEFT_DOWN;
    }
}
