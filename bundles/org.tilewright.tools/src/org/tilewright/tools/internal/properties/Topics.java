package org.tilewright.tools.internal.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;

/** The kinds of thing that have properties in one editor, and which of them was chosen last. Owner only. */
public final class Topics {
    public static final String LAYER = "Layer";
    public static final String OBJECT = "Object";
    public static final String TILESET = "Tileset";
    public static final String TILE = "Tile";

    private final List<Topic> all = new ArrayList<>();
    private final Listeners<Topics> listeners = new Listeners<>();
    private String chosen = "";

    /** {@code sheet} is asked for only while the topic {@code applies}. One that does not gives way to that before it. */
    public Topics add(String name, BooleanSupplier applies, Supplier<PropertySheet> sheet) {
        all.add(new Topic(name, applies, sheet));
        return this;
    }

    public List<String> names() {
        return all.stream().map(Topic::name).toList();
    }

    public boolean applies(String name) {
        return all.stream().anyMatch(topic -> topic.name.equals(name) && topic.applies.getAsBoolean());
    }

    public Optional<String> current() {
        return topic().map(Topic::name);
    }

    public Optional<PropertySheet> sheet() {
        return topic().map(topic -> topic.sheet.get());
    }

    /** A name that is not among these is ignored. */
    public void turnTo(String name) {
        if (names().contains(name)) {
            chosen = name;
            changed();
        }
    }

    /** Says that a sheet may have changed. */
    public void changed() {
        listeners.fire(this);
    }

    public Subscription onChange(Runnable listener) {
        return listeners.add(unused -> listener.run());
    }

    private Optional<Topic> topic() {
        return all.stream()
                .limit(Math.max(1, names().indexOf(chosen) + 1))
                .filter(topic -> topic.applies.getAsBoolean())
                .reduce((earlier, later) -> later);
    }

    private record Topic(String name, BooleanSupplier applies, Supplier<PropertySheet> sheet) {}
}
