package org.tilewright.benchmarks.heap;

import java.nio.file.Path;
import org.tilewright.benchmarks.measuring.LiveHeap;
import org.tilewright.benchmarks.measuring.Measurement;
import org.tilewright.benchmarks.wiring.LayerChecksums;
import org.tilewright.benchmarks.wiring.OurServices;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;

/** Weighs an open document, once its indexes are built. */
record OurHeap(String world) implements Measurement<HeldMap> {
    @Override
    public HeldMap take() throws ProblemException {
        OurServices services = new OurServices();
        long before = LiveHeap.bytes();
        try (MapDocument document = services.open(Path.of(world))) {
            document.accelerator().preload(document.map().grid().area()).join();
            long held = LiveHeap.bytes() - before;
            return new HeldMap(held, LayerChecksums.of(document));
        }
    }
}
