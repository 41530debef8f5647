package org.tilewright.tools.internal.worlds;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;

/** The maps that a stroke may cross into. */
public interface Borders {
    Borders NONE = area -> List.of();

    /** The area is in the pixels of the map where the stroke began. */
    List<Reached> touching(PixelRect area);

    /**
     * One of the maps.
     *
     * @param origin where its own pixels start
     * @param accelerator empty while it is not in memory
     */
    record Reached(Path file, PixelPoint origin, Optional<Accelerator> accelerator) {}
}
