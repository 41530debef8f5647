package org.tilewright.registry;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A live node, and all that was done to it, from which an equal one can be made from scratch. */
final class NodeRecipe {
    final Node node;
    final List<NodeRecipe> children = new ArrayList<>();
    private final Supplier<Node> kind;
    private final Map<String, Consumer<Node>> settings = new HashMap<>();

    NodeRecipe(Supplier<Node> kind) {
        this.kind = kind;
        node = kind.get();
    }

    /** Replaces the setting of that name, unless it would give a size two owners. */
    void set(String name, Consumer<Node> setting) {
        try {
            setting.accept(node);
            settings.put(name, setting);
        } catch (IllegalStateException refused) {
            assertTrue(refused.getMessage().contains("two owners"), refused.getMessage());
        }
    }

    void add(int index, NodeRecipe child) {
        try {
            node.add(index, child.node);
            children.add(index, child);
        } catch (IllegalStateException refused) {
            assertTrue(refused.getMessage().contains("two owners"), refused.getMessage());
        }
    }

    NodeRecipe remove(int index) {
        node.remove(children.get(index).node);
        return children.remove(index);
    }

    Stream<NodeRecipe> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(NodeRecipe::all));
    }

    Node buildAnew() {
        Node fresh = kind.get();
        settings.values().forEach(setting -> setting.accept(fresh));
        children.forEach(child -> fresh.add(child.buildAnew()));
        return fresh;
    }
}
