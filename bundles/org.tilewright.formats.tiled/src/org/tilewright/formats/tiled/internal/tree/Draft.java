package org.tilewright.formats.tiled.internal.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.tiled.internal.data.Block;

/**
 * An element as it is to be written. An attribute is a string, a double, a boolean, or a list of vertices or of whole
 * numbers.
 */
public final class Draft {
    private static final String ROAMING = "#";

    private final String name;
    private final Map<String, Object> attributes = new LinkedHashMap<>();
    private final List<Draft> children = new ArrayList<>(0);
    private String key = "";
    private @Nullable String text;
    private @Nullable Block cells;

    public Draft(String name) {
        this.name = name;
    }

    /** Whether a key was given by {@link #roaming}. */
    public static boolean roams(String key) {
        return key.startsWith(ROAMING);
    }

    /** Says which of its siblings it is, from one version of a file to the next. */
    public Draft keyed(Object identity) {
        key = "=" + identity;
        return this;
    }

    /** As {@link #keyed}, but unique in the whole file, so that its text can follow it to another place. */
    public Draft roaming(String identity) {
        key = ROAMING + identity;
        return this;
    }

    public Draft set(String attribute, String value) {
        return put(attribute, value);
    }

    public Draft set(String attribute, double value) {
        return put(attribute, value + 0.0);
    }

    public Draft set(String attribute, boolean value) {
        return put(attribute, value);
    }

    public Draft set(String attribute, List<?> values) {
        return put(attribute, values);
    }

    public Draft unless(String attribute, String value, String usual) {
        return value.equals(usual) ? this : set(attribute, value);
    }

    public Draft unless(String attribute, double value, double usual) {
        return value == usual ? this : set(attribute, value);
    }

    public Draft unless(String attribute, boolean value, boolean usual) {
        return value == usual ? this : set(attribute, value);
    }

    public <E extends Enum<E>> Draft unless(String attribute, E value, E usual) {
        return unless(attribute, Spelling.word(value), Spelling.word(usual));
    }

    public Draft colourUnless(String attribute, int argb, int usual) {
        return argb == usual ? this : set(attribute, Spelling.colour(argb));
    }

    public Draft add(@Nullable Draft child) {
        if (child != null) {
            children.add(child);
        }
        return this;
    }

    public Draft addAll(Stream<Draft> more) {
        more.forEachOrdered(children::add);
        return this;
    }

    public Draft withText(String content) {
        text = content;
        return this;
    }

    public Draft withCells(Block block) {
        cells = block;
        return this;
    }

    /** It shares the children, but not the list of them. */
    public Draft copy() {
        Draft copy = new Draft(name).addAll(children.stream());
        copy.attributes.putAll(attributes);
        copy.key = key;
        copy.text = text;
        copy.cells = cells;
        return copy;
    }

    /** For a wrapper that is left out when it holds nothing. */
    public @Nullable Draft unlessEmpty() {
        return children.isEmpty() ? null : this;
    }

    public String name() {
        return name;
    }

    public String key() {
        return key;
    }

    public Map<String, Object> attributes() {
        return attributes;
    }

    public List<Draft> children() {
        return children;
    }

    public List<Draft> children(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    public @Nullable String text() {
        return text;
    }

    public @Nullable Block cells() {
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (other == this) {
            return true;
        }
        return other instanceof Draft draft
                && name.equals(draft.name)
                && key.equals(draft.key)
                && attributes.equals(draft.attributes)
                && Objects.equals(text, draft.text)
                && Objects.equals(cells, draft.cells)
                && children.equals(draft.children);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, key, attributes);
    }

    private Draft put(String attribute, Object value) {
        attributes.put(attribute, value);
        return this;
    }
}
