package org.tilewright.editor.properties.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilewright.tools.internal.properties.PropertySheet;
import org.tilewright.tools.internal.properties.Row;

/**
 * A row where it stands in a sheet.
 *
 * @param key stays the same from one version of the sheet to the next
 * @param heading the one that it stands under, if it is at the top level
 */
record Line(Row row, List<String> key, Optional<Row> heading) {
    static List<Line> topOf(PropertySheet sheet) {
        List<Line> lines = new ArrayList<>();
        Optional<Row> heading = Optional.empty();
        for (Row row : sheet.rows()) {
            heading = row.editor() == Row.Editor.HEADING ? Optional.of(row) : heading;
            lines.add(new Line(
                    row,
                    row.editor() == Row.Editor.HEADING
                            ? List.of(row.label())
                            : List.of(heading.map(Row::label).orElse(""), row.label()),
                    heading));
        }
        return lines;
    }

    List<Line> children() {
        return row.children().stream()
                .map(child -> new Line(
                        child,
                        Stream.concat(key.stream(), Stream.of(child.label())).toList(),
                        Optional.empty()))
                .toList();
    }

    /** Whether its value is typed where it stands. */
    boolean isTyped() {
        return switch (row.editor()) {
            case LINE, COLOUR, FILE, FOLDER, FONT, SUGGESTION -> true;
            case TEXT -> row.text().chars().noneMatch(each -> each == '\n' || each == '\r');
            case NONE, HEADING, CHECK, CHOICE, OBJECT -> false;
        };
    }
}
