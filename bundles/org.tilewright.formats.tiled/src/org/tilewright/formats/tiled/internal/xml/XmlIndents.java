package org.tilewright.formats.tiled.internal.xml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves the text of an element to another depth. */
final class XmlIndents {
    /** A CDATA section, or else a comment or a tag with the white space that leads from it to the next of those. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?s)<!\\[CDATA\\[.*?]]>|(<!--.*?-->|<(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>)(\\s++(?=<(?!!\\[)))?");

    private XmlIndents() {}

    /** Replaces the start of each line that lies between tags. Lines of text and of data stay as they are. */
    static String change(String element, String oldLine, String newLine) {
        if (oldLine.equals(newLine)) {
            return element;
        }
        return MARKUP.matcher(element)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(2) == null || opensText(found.group(1))
                                ? found.group()
                                : found.group(1) + found.group(2).replace(oldLine, newLine)));
    }

    private static boolean opensText(String tag) {
        return StartTag.nameOf(tag).equals("text") && !tag.endsWith("/>");
    }
}
