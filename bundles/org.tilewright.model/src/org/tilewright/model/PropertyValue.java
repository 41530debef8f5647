package org.tilewright.model;

import java.util.List;

/** The value of a custom property, of a class's member or of a list's item. */
public sealed interface PropertyValue {
    /** The name of one of the project's enums or classes, or "" for none. */
    String customType();

    /** What the text of a {@link Scalar} stands for. */
    enum Kind {
        STRING,
        INT,
        FLOAT,
        /** "true" or "false". */
        BOOL,
        /** "#aarrggbb", or "" if it is unset. */
        COLOR,
        /** The id of an object of the same map, or 0. */
        OBJECT
    }

    /** It stays text, so that no digit is lost, and a value that does not fit its kind is kept. */
    record Scalar(Kind kind, String text, String customType) implements PropertyValue {
        public Scalar(Kind kind, String text) {
            this(kind, text, "");
        }
    }

    /** The link's text is empty if no file is chosen. */
    record FileLink(Link link) implements PropertyValue {
        @Override
        public String customType() {
            return "";
        }
    }

    /** A value of a class: just those of its members that are set. */
    record Members(PropertySet members, String customType) implements PropertyValue {}

    /** A list, whose items may differ in type. */
    record Items(List<PropertyValue> items) implements PropertyValue {
        public Items {
            items = List.copyOf(items);
        }

        @Override
        public String customType() {
            return "";
        }
    }
}
