package org.tilewright.accelerator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.tilewright.model.Cell;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.testing.Maps;

class ChangeBytesTest {
    /** Written by the first release of the format. It must stay readable. */
    private static final String VERSION_1 =
            "VFdDAXicY2RgYGAUYP7///8/IP4P4gExOzOUwQATABFMAkwMLFBVTEDhfpCkAgPzcwYAOzMN0w==";

    private final TileMap blank = Maps.infinite(16);
    private final Accelerator copy = new Accelerators().create(blank, Owner.thisThread());
    private final Change change = new Change(
            blank,
            copy.begin("Sample")
                    .fill(Maps.GROUND, new TileRect(-32, -16, 32, 16), Maps.tile(7))
                    .set(Maps.PROPS, -1, 40, Maps.tile(999) | Cell.FLIP_DIAGONAL)
                    .setVisible(Maps.PROPS, false)
                    .preview());

    @Test
    void version1GivesAnEqualMapAsOneUndoStep() {
        copy.replay("Recovered", Base64.getDecoder().decode(VERSION_1));

        assertEquals(change.after(), copy.map());
        copy.history().undo();
        assertSame(blank, copy.map());
    }

    @Test
    void theBytesFollowTheEditAndNotTheMap() {
        long[] noise =
                new Random(1).ints(256 * 256, 0, 900).mapToLong(Maps::tile).toArray();
        copy.begin("Noise")
                .write(Maps.GROUND, new TileRect(0, 0, 256, 256), noise)
                .commit();
        ToIntFunction<Transaction> size = edit -> new Change(copy.map(), edit.preview()).toBytes().length;

        assertTrue(size.applyAsInt(copy.begin("One cell").set(Maps.GROUND, 99, 99, Maps.tile(999))) < 48);
        assertTrue(size.applyAsInt(
                        copy.begin("A million").fill(Maps.GROUND, new TileRect(0, 0, 1024, 1024), Maps.tile(950)))
                < 1024);
    }

    @Test
    void damagedBytesAreRefusedWholeOrDoNoHarm() {
        byte[] whole = change.toBytes();
        for (int at = 0; at < whole.length; at++) {
            byte[] cut = Arrays.copyOf(whole, at);
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            assertThrows(IllegalArgumentException.class, () -> copy.replay("Cut", cut));
            assertSame(blank, copy.map());
            try {
                copy.replay("Flipped", flipped);
                // The bit was one that zlib does not use.
                assertEquals(change.after(), copy.map());
                copy.history().undo();
            } catch (IllegalArgumentException refused) {
                assertSame(blank, copy.map());
            }
        }
    }

    @Test
    void aNewerVersionAndAMapThatDoesNotFitAreNamed() {
        byte[] newer = change.toBytes();
        newer[3] = 2;
        Accelerator finite = new Accelerators().create(Maps.blank(8, 8), Owner.thisThread());

        assertEquals(
                "The change has version 2, and this release reads version 1",
                assertThrows(IllegalArgumentException.class, () -> copy.replay("", newer))
                        .getMessage());
        assertTrue(assertThrows(IllegalArgumentException.class, () -> finite.replay("", change.toBytes()))
                .getMessage()
                .contains("reaches outside layer"));
    }

    @Test
    void emptyingAChunkCarriesOnlyTheCellsThatItHad() {
        TileMap one = copy.begin("").set(Maps.GROUND, 0, 0, Maps.tile(1)).preview();
        copy.begin("Both")
                .set(Maps.GROUND, 0, 0, Maps.tile(1))
                .set(Maps.GROUND, 1, 0, Maps.tile(2))
                .commit();

        copy.replay("Erase", new Change(one, blank).toBytes());

        assertEquals(new TileRect(1, 0, 1, 1), copy.index().bounds(Maps.GROUND));
    }
}
