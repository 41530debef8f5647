package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.documents.internal.ExportedFiles;
import org.tilewright.documents.internal.RecentFiles;
import org.tilewright.documents.internal.projects.CommandApproval;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.ProjectCommand;
import org.tilewright.model.RenderOrder;
import org.tilewright.overlays.internal.stage.SavedView;
import org.tilewright.tools.internal.maps.NewMap;

/** Version 1 of what the editor remembers, as a release wrote it. A round trip would not notice a change of form. */
class StoredSettingsTest {
    @TempDir
    Path folder;

    @Test
    void recentFiles() {
        assertEquals(
                List.of(Path.of("/maps/a b.tmx"), Path.of("/c.tsx")),
                RecentFiles.parse("1 file:///maps/a%20b.tmx file:///c.tsx").files());
    }

    @Test
    void aView() {
        assertEquals(
                Optional.of(new SavedView(false, 0.5, 16, -8, List.of(2, 1))),
                SavedView.parse("1 false 0.5 16.0 -8.0 2 1"));
    }

    @Test
    void theChoicesForANewMap() {
        Grid grid = new Grid(
                Orientation.HEXAGONAL,
                RenderOrder.RIGHT_DOWN,
                30,
                20,
                true,
                14,
                12,
                new Grid.Stagger(true, false, 6),
                1,
                2);

        assertEquals(
                new NewMap(grid, CellEncoding.ZSTD, "tmj"),
                NewMap.recalled("1 HEXAGONAL 30 20 true 14 12 true false 6 1 2 ZSTD tmj"));
    }

    @Test
    void anApprovalOfCommands() {
        CommandApproval approval = new CommandApproval(
                Path.of("game"), List.of(new ProjectCommand("Run", "ls", "-l", "maps", "F5", true, true, true)));

        assertEquals("approved.e87ff60d6254a9e481391b51d1bddf05e9760a1b60918fb55c1db1be63957d5a", approval.key());
        assertEquals("1 17bbc59afdf40ff9a4e8722fe75bee92cdcaa34994e6855d5d58ef341a3cab03", approval.value());
    }

    @Test
    void theReceiptOfAnExport() throws IOException {
        Path target = Files.writeString(folder.resolve("out.lua"), "123456789");
        String name = UUID.nameUUIDFromBytes(target.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
        Files.writeString(folder.resolve(name), "1 9 3808858755");

        assertFalse(new ExportedFiles(folder.resolve("map.tmx"), folder).wouldReplaceNewer(target));
    }
}
