package org.tilewright.project;

/** Looks for one kind of fault, for {@code tilewright check} and the Problems view. Publish one as a service to add it. */
public interface MapCheck {
    /** Short and stable, such as "missing-file". Reports show it, and {@code --skip} takes it. */
    String id();

    /** Runs on a worker, for every kind of file, and again after each edit of one that is open. */
    void check(Inspection inspection);
}
