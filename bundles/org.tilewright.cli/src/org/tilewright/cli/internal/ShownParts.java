package org.tilewright.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import picocli.CommandLine.Option;

/** The options that choose which layers and objects are drawn. As in tmxrasterizer, the case of names does not matter. */
final class ShownParts {
    @Option(names = "--ignore-visibility", description = "Draw hidden layers too.")
    private boolean ignoreVisibility;

    @Option(
            names = "--hide-layer",
            paramLabel = "NAME",
            description = "Leave out this layer or group. May be repeated.")
    private List<String> hiddenLayers = new ArrayList<>();

    @Option(
            names = "--show-layer",
            paramLabel = "NAME",
            description = "Draw only this layer or group. May be repeated.")
    private List<String> shownLayers = new ArrayList<>();

    @Option(names = "--hide-tile-layers", description = "Leave out all tile layers.")
    private boolean hideTileLayers;

    @Option(names = "--hide-object-layers", description = "Leave out all object layers.")
    private boolean hideObjectLayers;

    @Option(names = "--hide-image-layers", description = "Leave out all image layers.")
    private boolean hideImageLayers;

    @Option(
            names = "--hide-object",
            paramLabel = "NAME",
            description = "Leave out objects of this name. May be repeated.")
    private List<String> hiddenObjects = new ArrayList<>();

    @Option(
            names = "--show-object",
            paramLabel = "NAME",
            description = "Draw only objects of this name. May be repeated.")
    private List<String> shownObjects = new ArrayList<>();

    /** The map must follow no templates, or its objects may lack their names. */
    TileMap of(TileMap map) {
        return map.withLayers(choose(map.layers(), shownLayers.isEmpty()));
    }

    /** A name that nothing has is most likely a slip, so it is an error. */
    void requireNamesIn(List<TileMap> maps) {
        List<Layer> layers =
                maps.stream().flatMap(map -> map.allLayers().stream()).toList();
        List<String> layerNames = layers.stream().map(Layer::name).distinct().toList();
        for (String name :
                Stream.concat(hiddenLayers.stream(), shownLayers.stream()).toList()) {
            if (!isAmong(name, layerNames)) {
                throw MapCommand.noLayerCalled(name, layerNames);
            }
        }
        List<String> objectNames = layers.stream()
                .flatMap(layer -> layer instanceof ObjectLayer objects ? objects.objects().stream() : Stream.empty())
                .map(MapObject::name)
                .toList();
        for (String name :
                Stream.concat(hiddenObjects.stream(), shownObjects.stream()).toList()) {
            if (!isAmong(name, objectNames)) {
                throw new IllegalArgumentException("No object is called \"" + name + "\"");
            }
        }
    }

    private List<Layer> choose(List<Layer> stack, boolean inShownGroup) {
        List<Layer> chosen = new ArrayList<>();
        for (Layer layer : stack) {
            boolean asked = inShownGroup || isAmong(layer.name(), shownLayers);
            boolean visible = (ignoreVisibility || layer.info().visible()) && !isAmong(layer.name(), hiddenLayers);
            if (layer instanceof GroupLayer group) {
                chosen.add(new GroupLayer(layer.info().withVisible(visible), choose(group.layers(), asked)));
            } else {
                chosen.add(withChosenObjects(layer)
                        .withInfo(layer.info().withVisible(visible && asked && !isOfHiddenKind(layer))));
            }
        }
        return chosen;
    }

    private Layer withChosenObjects(Layer layer) {
        return layer instanceof ObjectLayer objects
                ? objects.withObjects(objects.objects().stream()
                        .filter(object -> shownObjects.isEmpty() || isAmong(object.name(), shownObjects))
                        .filter(object -> !isAmong(object.name(), hiddenObjects))
                        .toList())
                : layer;
    }

    private boolean isOfHiddenKind(Layer layer) {
        return (hideTileLayers && layer instanceof TileLayer)
                || (hideObjectLayers && layer instanceof ObjectLayer)
                || (hideImageLayers && layer instanceof ImageLayer);
    }

    private static boolean isAmong(String name, List<String> names) {
        return names.stream().anyMatch(name::equalsIgnoreCase);
    }
}
