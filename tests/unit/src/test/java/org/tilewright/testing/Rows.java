package org.tilewright.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.tilewright.tools.internal.properties.PropertySheet;
import org.tilewright.tools.internal.properties.Row;

/** Finds the rows of property sheets. */
public final class Rows {
    private Rows() {}

    /** The row with this label, or one inside it. A custom property comes before an attribute of the same name. */
    public static Row of(PropertySheet sheet, String label, String... inside) {
        Row row = named(sheet.rows(), label);
        for (String next : inside) {
            row = named(row.children(), next);
        }
        return row;
    }

    /** Adds a property, a member or an item of the type with this name. */
    public static void add(Row parent, String name, String type) {
        Row.Adder adder = parent.adder().orElseThrow();
        adder.edit()
                .accept(
                        name,
                        adder.types().stream()
                                .filter(each -> each.name().equals(type))
                                .findFirst()
                                .orElseThrow()
                                .blank());
    }

    public static void run(Row row, Row.Deed deed) {
        row.deed(deed).orElseThrow().run();
    }

    /** Of two texts with as many lines: those of the second that differ. */
    public static List<String> changedLines(String before, String after) {
        List<String> old = before.lines().toList();
        List<String> now = after.lines().toList();
        assertEquals(old.size(), now.size(), after);
        return IntStream.range(0, now.size())
                .filter(i -> !now.get(i).equals(old.get(i)))
                .mapToObj(i -> now.get(i).strip())
                .toList();
    }

    private static Row named(List<Row> among, String label) {
        return among.stream()
                .filter(row -> row.label().equals(label))
                .reduce((first, second) -> second)
                .orElseThrow();
    }
}
