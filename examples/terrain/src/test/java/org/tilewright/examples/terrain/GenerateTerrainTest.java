package org.tilewright.examples.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Formats;
import org.tilewright.formats.tiled.TmxFormat;
import org.tilewright.model.Progress;

class GenerateTerrainTest {
    @Test
    void anyNumberOfThreadsGivesTheSameWholeMap(@TempDir Path folder) throws Exception {
        Path one = folder.resolve("one.tmx");
        Path eight = folder.resolve("eight.tmx");

        GenerateTerrain.generate(Path.of("blank.tmx"), one, 1);
        GenerateTerrain.generate(Path.of("blank.tmx"), eight, 8);

        assertEquals(-1, Files.mismatch(one, eight));
        assertEquals(
                512 * 16 / 4,
                ImageIO.read(folder.resolve("one.tmx.png").toFile()).getWidth());
        Formats formats = new Formats();
        formats.addFormat(new TmxFormat());
        try (MapDocument saved = new Documents(formats, new Accelerators())
                .open(eight, Owner.thisThread(), Settings.DEFAULT, Progress.IGNORED)) {
            assertEquals(List.of(), saved.warnings());
            assertEquals(512 * 512, saved.accelerator().index().occupiedCells(1));
        }
    }
}
