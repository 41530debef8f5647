package org.tilewright.overlays;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.registry.Box;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;

/** The example in docs/overlays.md is real code, and works. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("project.root"));

    @Test
    void everyListingIsPartOfTheExample() throws IOException {
        Path sources = ROOT.resolve("tests/unit/src/test/java/org/tilewright/overlays");
        String example = Files.readString(sources.resolve("Tally.java"))
                + Files.readString(sources.resolve("TallyOverlay.java"));
        List<String> listings = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("docs/overlays.md")))
                .results()
                .map(listing -> listing.group(1))
                .toList();
        assertEquals(4, listings.size());
        listings.forEach(listing -> assertTrue(example.contains(listing), listing));
    }

    @Test
    void theTallyGrowsWithEachEditAndAClickResetsIt(@TempDir Path folder) throws IOException {
        try (StageRig rig = new StageRig(folder)) {
            rig.product.overlays.addOverlay(new TallyOverlay());
            rig.settle();
            rig.click(200, 200);
            rig.click(330, 200);
            Node tally = rig.nodes().filter(Tally.class::isInstance).findFirst().orElseThrow();
            Box place = tally.place();
            assertEquals(List.of(12, Look.ACCENT), List.of(place.width(), rig.surface.pixel(place.x() + 7, place.y())));
            rig.click(place.x(), place.y());
            assertEquals(0, tally.place().width());
        }
    }
}
