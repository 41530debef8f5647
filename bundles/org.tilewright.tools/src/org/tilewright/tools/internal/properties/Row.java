package org.tilewright.tools.internal.properties;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.PropertyValue;

/**
 * One line of a {@link PropertySheet}, as it was when the sheet was made. Each of its edits is one undo step, or else an
 * {@link IllegalArgumentException} that tells the user why nothing has changed.
 */
public final class Row {
    private final String label;
    private final Editor editor;
    private final Map<Deed, Runnable> deeds = new EnumMap<>(Deed.class);
    private Optional<String> text = Optional.of("");
    private Optional<String> display = Optional.empty();
    private List<String> choices = List.of();
    private String note = "";
    private Origin origin = Origin.OWN;
    private Consumer<String> setter;
    private Optional<Consumer<String>> renamer = Optional.empty();
    private Optional<Adder> adder = Optional.empty();
    private Optional<Supplier<List<Row>>> children = Optional.empty();

    Row(String label, Editor editor) {
        this.label = label;
        this.editor = editor;
        setter = typed -> {
            throw new IllegalArgumentException(label + " cannot be changed here");
        };
    }

    public String label() {
        return label;
    }

    public Editor editor() {
        return editor;
    }

    /** What an editor starts with, and {@link #set} takes. It is "" if the values are mixed. */
    public String text() {
        return text.orElse("");
    }

    /** Whether the things of the sheet differ in it. */
    public boolean isMixed() {
        return text.isEmpty();
    }

    /** The value in one line. */
    public String display() {
        return isMixed() ? "Mixed" : Texts.inOneLine(display.orElse(text()));
    }

    /** Of a {@link Editor#CHOICE} or a {@link Editor#SUGGESTION}. */
    public List<String> choices() {
        return choices;
    }

    public Origin origin() {
        return origin;
    }

    /** Its type, and where its value comes from. */
    public String explanation() {
        return Stream.of(note, origin.sentence())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". "));
    }

    public boolean hasChildren() {
        return children.isPresent();
    }

    /** They are made at each call, since a file's classes may contain themselves. */
    public List<Row> children() {
        return children.map(Supplier::get).orElse(List.of());
    }

    /** A check box takes "true" or "false", and an object its id. */
    public void set(String typed) {
        setter.accept(Texts.storable(typed));
    }

    public Optional<Runnable> deed(Deed deed) {
        return Optional.ofNullable(deeds.get(deed));
    }

    public Optional<Consumer<String>> renamer() {
        return renamer;
    }

    public Optional<Adder> adder() {
        return adder;
    }

    /** Empty for mixed values. */
    Row showing(Optional<String> value) {
        text = value;
        return this;
    }

    Row displayedAs(String words) {
        display = Optional.of(words);
        return this;
    }

    Row offering(List<String> options) {
        choices = options;
        return this;
    }

    public Row noted(String words) {
        note = words;
        return this;
    }

    Row from(Origin source) {
        origin = source;
        return this;
    }

    Row setBy(Consumer<String> edit) {
        setter = edit;
        return this;
    }

    Row allowing(Deed deed, Runnable edit) {
        deeds.put(deed, edit);
        return this;
    }

    Row renamedBy(Consumer<String> edit) {
        renamer = Optional.of(edit);
        return this;
    }

    Row extendedBy(Adder edit) {
        adder = Optional.of(edit);
        return this;
    }

    Row containing(Supplier<List<Row>> rows) {
        children = Optional.of(rows);
        return this;
    }

    /** How a value is entered. */
    public enum Editor {
        /** It is only shown, or is changed through its children. */
        NONE,
        HEADING,
        /** One line, which may have to be a number. */
        LINE,
        /** Any number of lines. */
        TEXT,
        CHECK,
        COLOUR,
        FILE,
        FOLDER,
        OBJECT,
        CHOICE,
        /** The name of a font family. */
        FONT,
        /** One of the choices, or any other line. */
        SUGGESTION
    }

    /** The edits that take no text. */
    public enum Deed {
        RESET,
        REMOVE,
        RAISE,
        LOWER
    }

    /**
     * Adds a row below a heading, or an item to a list.
     *
     * @param noun what is added, as in "Property"
     * @param types to choose from; none if there is no choice
     * @param edit takes the name and the first value, and ignores what does not apply
     */
    public record Adder(
            String noun, boolean needsName, List<PropertyType> types, BiConsumer<String, PropertyValue> edit) {}
}
