package org.tilewright.tools.tilesets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.Maps;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.maps.NewMap;
import org.tilewright.tools.internal.tilesets.Cutting;
import org.tilewright.tools.internal.tilesets.FirstSheet;
import org.tilewright.tools.internal.tilesets.TilesetSteps;

class FirstSheetTest {
    private static final TileMap BLANK = NewMap.USUAL.map();

    @ParameterizedTest
    @CsvSource({"32, 16, 16, 16", "32, 48, 48, 48", "32, 16, 32, 32", "24, 16, 16, 24"})
    void onlyTheUsualCellsGiveWayAndOnlyToSquareTiles(int cell, int tileWidth, int tileHeight, int expected) {
        TileMap blank = new NewMap(Grid.orthogonal(30, 20, cell, cell), CellEncoding.CSV, "tmx").map();
        EditSession session = sessionOn(blank);
        TilesetSteps.add(session, sheet(tileWidth, tileHeight), Optional.empty());
        assertEquals(Grid.orthogonal(30, 20, expected, expected), session.map().grid());

        session.accelerator().history().undo();
        assertEquals(blank, session.map());
    }

    @Test
    void aMapWithATilesetKeepsItsCellsAndHintsAtThem() {
        assertEquals(Optional.empty(), FirstSheet.hintOf(BLANK));
        EditSession session = sessionOn(BLANK);
        TilesetSteps.add(session, sheet(32, 32), Optional.empty());
        TilesetSteps.add(session, sheet(16, 16), Optional.empty());
        assertEquals(Optional.of(BLANK.grid()), FirstSheet.hintOf(session.map()));
    }

    private static EditSession sessionOn(TileMap map) {
        return new EditSession(new Accelerators().create(map, new ManualOwner()), new Tools(), Runnable::run);
    }

    private static Tileset sheet(int tileWidth, int tileHeight) {
        return new Cutting(tileWidth, tileHeight, 0, 0).cut("sheet", Maps.image(Path.of("/art/sheet.png"), 96, 96));
    }
}
