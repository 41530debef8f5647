package org.tilewright.tools.internal.maps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

class EntriesTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "x", "0", "11", "1.5", "1e1", "NaN", "99999999999999"})
    void aBadNumberNamesItsFieldAndRange(String text) {
        assertEquals(
                "The width must be a whole number from 1 to 10",
                assertThrows(IllegalArgumentException.class, () -> Entries.whole("The width", text, 1, 10))
                        .getMessage());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -100, 0.1, 1e-9, 0.30000000000000004})
    void aNumberThatIsShownReadsBackExactly(double value) {
        assertEquals(value, Entries.decimal("", Entries.spelled(value), -100, 100));
    }

    @ParameterizedTest
    @CsvSource({"'',7", "#102030,-15720400", "#80102030,-2146426832"})
    void aColourReadsBack(String text, int argb) {
        assertEquals(argb, Entries.colour("", text, 7));
        assertEquals(text, Entries.spelledColour(argb, 7));
    }

    @Test
    void aCellIsTwoNumbersInsideTheMap() {
        TileRect area = new TileRect(-5, 0, 10, 10);
        assertEquals(new TilePoint(-3, 9), Entries.cell(" -3,9", area));
        assertEquals(new TilePoint(4, 0), Entries.cell("4 0", area));
        assertEquals("4, 0", Entries.spelled(new TilePoint(50, -2), area));
        for (String bad : List.of("5, 0", "1", "1,2,3")) {
            assertThrows(IllegalArgumentException.class, () -> Entries.cell(bad, area));
        }
    }
}
