package org.tilewright.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.formats.tiled.internal.data.DataLayout;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.write.Writing;
import org.tilewright.model.Cell;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.CellGrid;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Assets;
import org.tilewright.testing.Tmx;

class LargeChunksTest {
    @Test
    void anEditedChunkIsDraftedWithoutAnArrayOfItsCells(@TempDir Path folder) throws IOException {
        TileRect chunk = new TileRect(0, 0, 50_000, 50_000);
        CellGrid empty = CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE);
        Habits habits = new Habits();
        habits.noteLayout(1, new DataLayout(CellEncoding.ZLIB, TileRect.NONE, List.of(chunk), Set.of(), empty));
        TileMap map =
                new Assets().map(Tmx.write(folder, Tmx.map(1, 1, " infinite='1'", Tmx.TILESET + "<layer id='1'/>")));
        CellGrid painted = empty.toBuilder()
                .write(new TileRect(7, 7, 1, 1), new long[] {Cell.of(1, 0)})
                .build();

        Draft root = new Writing(folder, habits, null, false)
                .draft(map.with(map.tileLayer(1).withCells(painted)));

        List<Draft> chunks =
                root.children("layer").get(0).children("data").get(0).children();
        assertEquals(
                List.of(chunk), chunks.stream().map(each -> each.cells().area()).toList());
    }
}
