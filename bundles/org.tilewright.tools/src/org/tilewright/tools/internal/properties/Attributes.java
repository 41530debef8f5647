package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.tilewright.tools.internal.maps.Entries;

/** Collects the rows of built-in attributes. Each takes a label, a getter, and a function that gives a changed copy. */
public final class Attributes<T> {
    private static final double FAR = 1e9;

    private final Things<T> things;
    private final List<Row> rows = new ArrayList<>();

    public Attributes(Things<T> things) {
        this.things = things;
    }

    public List<Row> rows() {
        return rows;
    }

    public Row add(Row row) {
        rows.add(row);
        return row;
    }

    public Row fixed(String label, Function<T, String> value) {
        return add(new Row(label, Row.Editor.NONE).showing(things.shared(value)));
    }

    public Row text(String label, Row.Editor editor, Function<T, String> value, BiFunction<T, String, T> with) {
        return typed(label, editor, value, text -> text, text -> text, with);
    }

    public Row whole(String label, int least, int most, Function<T, Integer> value, BiFunction<T, Integer, T> with) {
        return typed(
                label, Row.Editor.LINE, value, String::valueOf, text -> Entries.whole(label, text, least, most), with);
    }

    public Row decimal(String label, Function<T, Double> value, BiFunction<T, Double, T> with) {
        return decimal(label, -FAR, value, with);
    }

    public Row decimal(String label, double least, Function<T, Double> value, BiFunction<T, Double, T> with) {
        return typed(
                label,
                Row.Editor.LINE,
                value,
                Entries::spelled,
                text -> Entries.decimal(label, text, least, FAR),
                with);
    }

    /** From 0 to 1, and shown in percent. */
    public Row percent(String label, Function<T, Double> value, BiFunction<T, Double, T> with) {
        Row row = typed(
                label,
                Row.Editor.LINE,
                value,
                share -> Entries.spelled(Entries.percentOf(share)),
                text -> Entries.shareOf(Entries.decimal(label, text.replace("%", ""), 0, 100)),
                with);
        return row.displayedAs(row.text() + "%");
    }

    public Row check(String label, Function<T, Boolean> value, BiFunction<T, Boolean, T> with) {
        return typed(label, Row.Editor.CHECK, value, String::valueOf, text -> Values.isTicked(label, text), with);
    }

    /** ARGB. Empty text stands for {@code none}. */
    public Row colour(String label, int none, Function<T, Integer> value, BiFunction<T, Integer, T> with) {
        return typed(
                label,
                Row.Editor.COLOUR,
                value,
                argb -> Entries.spelledColour(argb, none),
                text -> Entries.colour(label, text, none),
                with);
    }

    /** ARGB, for what always has a colour. Empty text brings back the {@code usual} one. */
    public Row paint(String label, int usual, Function<T, Integer> value, BiFunction<T, Integer, T> with) {
        return typed(
                label,
                Row.Editor.COLOUR,
                value,
                argb -> Entries.spelledColour(argb, ~argb),
                text -> Entries.colour(label, text, usual),
                with);
    }

    public <V extends Enum<V>> Row choice(String label, Class<V> type, Function<T, V> value, BiFunction<T, V, T> with) {
        return choice(label, List.of(type.getEnumConstants()), Entries::nameOf, value, with);
    }

    /** A switch with a name for each side. */
    public Row either(String label, String off, String on, Function<T, Boolean> value, BiFunction<T, Boolean, T> with) {
        return choice(label, List.of(false, true), side -> side ? on : off, value, with);
    }

    public <V> Row choice(
            String label, List<V> options, Function<V, String> nameOf, Function<T, V> value, BiFunction<T, V, T> with) {
        List<String> names = options.stream().map(nameOf).toList();
        return typed(
                        label,
                        Row.Editor.CHOICE,
                        value,
                        nameOf,
                        text -> options.get(Values.indexAmong(label, names, text)),
                        with)
                .offering(names);
    }

    private <V> Row typed(
            String label,
            Row.Editor editor,
            Function<T, V> value,
            Function<V, String> spell,
            Function<String, V> parse,
            BiFunction<T, V, T> with) {
        return add(new Row(label, editor)
                .showing(things.shared(value).map(spell))
                .setBy(text -> {
                    V parsed = parse.apply(text);
                    things.change(stepFor(label), thing -> with.apply(thing, parsed));
                }));
    }

    /** As in "Change Draw Order". */
    private static String stepFor(String label) {
        return "Change "
                + Pattern.compile(" \\p{Ll}")
                        .matcher(label)
                        .replaceAll(start -> start.group().toUpperCase(Locale.ROOT));
    }
}
