package org.tilewright.tools;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tilewright.model.Region;
import org.tilewright.model.Subscription;

/** What is selected in the map in front in the editor, as a service. Its listeners hear on the editor's thread. */
public interface ActiveSelection {
    /** There is none while no map is in front. Any thread. */
    Optional<Selected> get();

    /** The listener hears when other cells, layers or objects are selected, and when another map, or none, is in front. */
    Subscription onChange(Consumer<Optional<Selected>> listener);

    /** The selected cells, layers and objects of one map.
     *
     * @param session through which the map can be read and edited, on the editor's thread
     * @param layerIds from the bottom up
     */
    record Selected(EditSession session, Region cells, List<Integer> layerIds, Set<Integer> objectIds) {}
}
