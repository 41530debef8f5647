package org.tilewright.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Custom properties by name, in the order of their file. */
public record PropertySet(Map<String, PropertyValue> byName) {
    public static final PropertySet NONE = new PropertySet(Map.of());

    public PropertySet {
        byName = byName.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(byName));
    }

    /** Sets one property. A new one goes before the first with a later name, which is Tiled's order. */
    public PropertySet with(String name, PropertyValue value) {
        Map<String, PropertyValue> next = new LinkedHashMap<>();
        byName.forEach((other, its) -> {
            if (other.compareTo(name) > 0 && !byName.containsKey(name)) {
                next.putIfAbsent(name, value);
            }
            next.put(other, its);
        });
        next.put(name, value);
        return new PropertySet(next);
    }

    /** These, with what they lack taken from {@code inherited}. Values of one class are joined member by member. */
    public PropertySet over(PropertySet inherited) {
        PropertySet joined = this;
        for (Map.Entry<String, PropertyValue> weaker : inherited.byName.entrySet()) {
            PropertyValue own = byName.get(weaker.getKey());
            if (own == null) {
                joined = joined.with(weaker.getKey(), weaker.getValue());
            } else if (own instanceof PropertyValue.Members set
                    && weaker.getValue() instanceof PropertyValue.Members rest
                    && set.customType().equals(rest.customType())) {
                joined = joined.with(
                        weaker.getKey(),
                        new PropertyValue.Members(set.members().over(rest.members()), set.customType()));
            }
        }
        return joined;
    }
}
