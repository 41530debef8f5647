package org.tilewright.benchmarks.panning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.benchmarks.wiring.Screen;

class MapPictureTest {
    private static final int MAP_SIDE = 100;
    /** The map's corner is at 50,20 on the screen. */
    private static final Place PLACE = new Place(1, -50, -20);

    @ParameterizedTest
    @CsvSource({"50,20,1,128", "149,119,1,128", "149,119,8,2", "49,20,1,0", "150,119,1,0", "50,120,1,0"})
    void oneWrongPixelCountsOnlyInsideTheMap(int x, int y, int blockSide, double difference) {
        int[] frame = new int[Screen.WIDTH * Screen.HEIGHT];
        MapPicture black = MapPicture.cutFrom(frame, PLACE, MAP_SIDE);
        frame[y * Screen.WIDTH + x] = 0x80_0000;
        assertEquals(difference, black.differenceFrom(MapPicture.cutFrom(frame, PLACE, MAP_SIDE), blockSide));
    }
}
