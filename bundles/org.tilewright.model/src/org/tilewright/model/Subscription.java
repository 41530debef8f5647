package org.tilewright.model;

/** Something that stays attached until it is closed. */
public interface Subscription extends AutoCloseable {
    @Override
    void close();
}
