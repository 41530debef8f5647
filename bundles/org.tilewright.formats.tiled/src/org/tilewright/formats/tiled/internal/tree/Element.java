package org.tilewright.formats.tiled.internal.tree;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;

/**
 * An element as it was read. It notes which of its attributes and children are asked for, so whatever no reader
 * understands can be listed afterwards.
 */
public final class Element {
    private final String name;
    private final boolean fromJson;
    private final Path file;
    private final int line;
    private final List<Attribute> attributes = new ArrayList<>(0);
    private final List<Element> children = new ArrayList<>(0);
    private String content = "";
    private ElementSpans spans = ElementSpans.NOWHERE;
    private boolean known;

    private Element(String name, boolean fromJson, Path file, int line) {
        this.name = name;
        this.fromJson = fromJson;
        this.file = file;
        this.line = line;
    }

    public static Element ofXml(String name, Path file, int line) {
        return new Element(name, false, file, line);
    }

    public static Element ofJson(String name, Json value) {
        return new Element(name, true, value.place().file(), value.place().line());
    }

    public void set(String attribute, String value, int itsLine) {
        attributes.add(new Attribute(attribute, value, itsLine));
    }

    public void add(Element child) {
        children.add(child);
    }

    public void setContent(String text) {
        content = text;
    }

    public void setSpans(ElementSpans newSpans) {
        spans = newSpans;
    }

    public String name() {
        return name;
    }

    public Path file() {
        return file;
    }

    /** The text between its tags, if it has no children. */
    public String content() {
        return content;
    }

    public ElementSpans spans() {
        return spans;
    }

    /** Every child, understood or not. */
    public List<Element> allChildren() {
        return children;
    }

    /** The children that have one of these names, in the order of the file. */
    public List<Element> children(String... names) {
        List<Element> found = new ArrayList<>();
        for (Element child : children) {
            if (Arrays.asList(names).contains(child.name)) {
                child.known = true;
                found.add(child);
            }
        }
        return found;
    }

    /** The last child that has one of these names. */
    public @Nullable Element child(String... names) {
        List<Element> found = children(names);
        return found.isEmpty() ? null : found.get(found.size() - 1);
    }

    /** As {@link #child}, or else an element that has nothing. */
    public Element childOrEmpty(String childName) {
        return Objects.requireNonNullElseGet(child(childName), () -> new Element(childName, fromJson, file, line));
    }

    /** The children called {@code member} of the children called {@code wrapper}. */
    public List<Element> within(String wrapper, String member) {
        return children(wrapper).stream()
                .flatMap(each -> each.children(member).stream())
                .toList();
    }

    /** An attribute, which may be absent. */
    public Field get(String attribute) {
        Attribute found = null;
        for (Attribute each : attributes) {
            if (each.name.equals(attribute)) {
                each.known = true;
                found = each;
            }
        }
        return found == null
                ? new Field(this, attribute, "", line)
                : new Field(this, attribute, found.value, found.line);
    }

    /** For attributes that follow from others, or that no longer mean anything. */
    public void ignore(String... names) {
        Arrays.stream(names).forEach(this::get);
    }

    /** For attributes that mean nothing while they are 0. */
    public void ignoreZeros(String... names) {
        for (Attribute each : attributes) {
            each.known |= Arrays.asList(names).contains(each.name) && Spelling.parseNumber(each.value) == 0;
        }
    }

    public ProblemException error(String cause) {
        return new ProblemException(file, line, cause);
    }

    public Problem problem(String cause) {
        return new Problem(file, line, cause);
    }

    /** The first place of each kind of attribute or element, in or below this one, that was never asked for. */
    public List<Problem> unknownParts() {
        Map<String, Problem> parts = new LinkedHashMap<>();
        collectUnknown(parts);
        return List.copyOf(parts.values());
    }

    /** Each attribute and element, in or below this one, that was never asked for, with all that it holds and where it is. */
    public Stream<String> unknownText() {
        return unknownText(null);
    }

    /** {@code above} is the nearest element around this one that has an id. */
    private Stream<String> unknownText(@Nullable Element above) {
        Element owner = id() == null ? above : this;
        return Stream.concat(
                attributes.stream().filter(attribute -> !attribute.known).map(attribute -> attribute + placeIn(owner)),
                children.stream()
                        .flatMap(child -> child.known
                                ? child.unknownText(owner)
                                : Stream.of(child.wholeText() + placeIn(owner))));
    }

    private String placeIn(@Nullable Element owner) {
        if (owner == null) {
            return " in " + name;
        }
        return " in " + (owner.equals(this) ? "" : name + " of ") + owner.name + " " + owner.id();
    }

    /** Unlike {@link #get}, it does not count as understood. */
    private @Nullable String id() {
        for (Attribute each : attributes) {
            if (each.name.equals("id")) {
                return each.value;
            }
        }
        return null;
    }

    private String wholeText() {
        return "<" + name
                + attributes.stream().map(attribute -> " " + attribute).collect(Collectors.joining()) + ">" + content
                + children.stream().map(Element::wholeText).collect(Collectors.joining()) + "</" + name + ">";
    }

    /** How messages call it. */
    String label() {
        return fromJson ? "this " + name : "<" + name + ">";
    }

    private void collectUnknown(Map<String, Problem> parts) {
        for (Attribute attribute : attributes) {
            if (!attribute.known) {
                noteUnknown('"' + attribute.name + '"', attribute.line, parts);
            }
        }
        for (Element child : children) {
            if (child.known) {
                child.collectUnknown(parts);
            } else {
                noteUnknown(child.label(), child.line, parts);
            }
        }
    }

    private void noteUnknown(String part, int itsLine, Map<String, Problem> parts) {
        parts.computeIfAbsent(
                "Left out " + part + " in " + label() + ", which is not understood",
                cause -> new Problem(file, itsLine, cause));
    }

    private static final class Attribute {
        private final String name;
        private final String value;
        private final int line;
        private boolean known;

        Attribute(String name, String value, int line) {
            this.name = name;
            this.value = value;
            this.line = line;
        }

        @Override
        public String toString() {
            return name + "=\"" + value + "\"";
        }
    }
}
