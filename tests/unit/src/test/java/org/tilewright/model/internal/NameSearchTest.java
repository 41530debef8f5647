package org.tilewright.model.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameSearchTest {
    private static final List<String> NAMES =
            List.of("Export as Image", "Export", "Select Tool: Line", "Outline", "Save As", "Zoom In");

    @ParameterizedTest
    @CsvSource({
        "EXP,Export|Export as Image",
        "line,Select Tool: Line|Outline",
        "image exp,Export as Image",
        "eai,Export as Image",
        "' as ',Save As|Export as Image",
        "(,''"
    })
    void theBestMatchComesFirst(String query, String found) {
        assertEquals(found, String.join("|", NameSearch.find(query, NAMES, name -> name)));
    }

    @Test
    void noQueryKeepsAllInTheirOrder() {
        assertEquals(NAMES, NameSearch.find(" ", NAMES, name -> name));
    }
}
