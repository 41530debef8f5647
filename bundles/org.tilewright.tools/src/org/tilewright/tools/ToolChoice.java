package org.tilewright.tools;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.tools.internal.Tools;

/** The tool of one session. Tool and current layer follow each other, each to the one of the other kind that was used last. */
final class ToolChoice {
    private final Tools tools;
    private final LayerChoice layers;
    private final Supplier<TileMap> map;
    /** Ids, the latest first. */
    private final Deque<String> usedTools = new ArrayDeque<>();

    private final Deque<Integer> usedLayers = new ArrayDeque<>();

    ToolChoice(Tools tools, LayerChoice layers, Supplier<TileMap> map) {
        this.tools = tools;
        this.layers = layers;
        this.map = map;
    }

    Optional<Tool> current() {
        return installed(usedTools.peek()).or(() -> preferred(tool -> true));
    }

    /** If the map has no layer that suits the tool, the current one stays. */
    void select(String id) {
        noteLayer();
        putFirst(usedTools, id);
        installed(id)
                .filter(tool -> !suitsLayer(tool))
                .flatMap(this::layerFor)
                .ifPresent(layer -> layers.select(layer.id()));
    }

    void selectOneThatStamps() {
        if (current().filter(Tool::usesStamp).isEmpty()) {
            tools.all().stream()
                    .filter(tool -> tool.usesStamp() && suitsLayer(tool))
                    .findFirst()
                    .ifPresent(tool -> select(tool.id()));
        }
    }

    void followLayer() {
        noteLayer();
        if (current().filter(this::suitsLayer).isEmpty()) {
            preferred(this::suitsLayer).ifPresent(tool -> putFirst(usedTools, tool.id()));
        }
    }

    private Optional<Tool> preferred(Predicate<Tool> wanted) {
        List<Tool> all = tools.all();
        return Stream.of(
                        usedTools.stream().flatMap(id -> installed(id).stream()),
                        all.stream().filter(this::suitsLayer),
                        all.stream())
                .flatMap(each -> each)
                .filter(wanted)
                .findFirst();
    }

    /** Groups and images suit most tools only in that those say why they do nothing. */
    private Optional<Layer> layerFor(Tool tool) {
        List<Integer> used = List.copyOf(usedLayers);
        return map.get().effectiveLayers().stream()
                .filter(layer -> (layer instanceof TileLayer || layer instanceof ObjectLayer) && tool.suits(layer))
                .sorted(Comparator.comparingInt((Layer layer) ->
                                used.contains(layer.id()) ? -used.indexOf(layer.id()) : Integer.MIN_VALUE)
                        .thenComparing(
                                layer -> layer.info().visible() && !layer.info().locked()))
                .reduce((worse, better) -> better);
    }

    /** No stream, since every frame of a pan asks for the current tool. */
    private Optional<Tool> installed(@Nullable String id) {
        for (Tool tool : tools.all()) {
            if (tool.id().equals(id)) {
                return Optional.of(tool);
            }
        }
        return Optional.empty();
    }

    private boolean suitsLayer(Tool tool) {
        return layers.current().map(tool::suits).orElse(true);
    }

    private void noteLayer() {
        layers.current().ifPresent(layer -> putFirst(usedLayers, layer.id()));
    }

    private static <T> void putFirst(Deque<T> used, T latest) {
        used.remove(latest);
        used.push(latest);
    }
}
