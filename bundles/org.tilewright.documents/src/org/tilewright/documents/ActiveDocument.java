package org.tilewright.documents;

import java.util.Optional;
import java.util.function.Consumer;
import org.tilewright.model.Subscription;

/** The map in front in the editor, as a service. Its listeners hear on the thread that owns that map's accelerator. */
public interface ActiveDocument {
    /** Do not close it: the editor does. */
    Optional<MapDocument> get();

    /** The listener hears when another map, or none, is in front. */
    Subscription onChange(Consumer<Optional<MapDocument>> listener);
}
