package org.tilewright.formats.tiled.internal.xml;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits the attributes in the text of a well-formed start tag, and leaves the rest of that text alone. */
final class StartTag {
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s+([^\\s=]+)\\s*=\\s*(\"[^\"]*\"|'[^']*')");
    private static final Pattern NAME = Pattern.compile("<([^\\s/>]+)");

    private StartTag() {}

    /** Sets an attribute to an escaped value. A new one follows the last of {@code predecessors} that the tag has, or else its name. */
    static String with(String tag, String name, String value, Set<String> predecessors) {
        int place = 1 + nameOf(tag).length();
        for (Matcher attribute = ATTRIBUTE.matcher(tag); attribute.find(); ) {
            if (attribute.group(1).equals(name)) {
                String escaped = tag.charAt(attribute.start(2)) == '\'' ? value.replace("'", "&apos;") : value;
                return tag.substring(0, attribute.start(2) + 1) + escaped + tag.substring(attribute.end(2) - 1);
            }
            if (predecessors.contains(attribute.group(1))) {
                place = attribute.end();
            }
        }
        return tag.substring(0, place) + " " + name + "=\"" + value + "\"" + tag.substring(place);
    }

    static String without(String tag, String name) {
        for (Matcher attribute = ATTRIBUTE.matcher(tag); attribute.find(); ) {
            if (attribute.group(1).equals(name)) {
                return tag.substring(0, attribute.start()) + tag.substring(attribute.end());
            }
        }
        return tag;
    }

    static String nameOf(String tag) {
        Matcher name = NAME.matcher(tag);
        return name.lookingAt() ? name.group(1) : "";
    }
}
