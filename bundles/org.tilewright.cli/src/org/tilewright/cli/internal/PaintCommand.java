package org.tilewright.cli.internal;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code tilewright paint}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "paint",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        description = "Fill a rectangle of a tile layer with one tile.")
public final class PaintCommand extends MapCommand {
    @Option(names = "--layer", required = true, paramLabel = "NAME", description = "The tile layer to paint.")
    private String layerName;

    @Option(
            names = "--rect",
            required = true,
            paramLabel = "X,Y,W,H",
            converter = RectConverter.class,
            description = "The top left cell, counted from 0, and the size in cells.")
    private TileRect area;

    @Option(
            names = "--tile",
            required = true,
            paramLabel = "GID",
            description = "The tile as the file numbers it, flip bits included. 0 erases.")
    private long gid;

    @CommandLine.Mixin
    private OutputOption output = new OutputOption();

    @Activate
    public PaintCommand(@Reference Documents documents) {
        super(documents);
    }

    @Override
    void run(MapDocument document) throws IOException, InterruptedException {
        List<Layer> named = layersNamed(document.map(), layerName);
        List<Layer> tileLayers =
                named.stream().filter(TileLayer.class::isInstance).toList();
        if (tileLayers.size() > 1) {
            throw new IllegalArgumentException(
                    tileLayers.size() + " tile layers are called \"" + layerName + "\"; give each its own name");
        }
        Layer layer = tileLayers.isEmpty() ? named.get(0) : tileLayers.get(0);
        if (layer.info().locked()) {
            throw new IllegalArgumentException("Layer \"" + layerName + "\" is locked");
        }
        document.accelerator()
                .begin("Paint")
                .fill(layer.id(), area, document.cellOf(gid))
                .commit();
        output.save(document).forEach(this::warn);
    }

    /** The map's layers with this name; it is an error if there are none. */
    private static List<Layer> layersNamed(TileMap map, String name) {
        List<Layer> all = map.effectiveLayers();
        List<Layer> named =
                all.stream().filter(layer -> layer.name().equals(name)).toList();
        if (named.isEmpty()) {
            throw noLayerCalled(name, all.stream().map(Layer::name).toList());
        }
        return named;
    }

    /** Reads {@code X,Y,W,H}. */
    static final class RectConverter implements ITypeConverter<TileRect> {
        private static final Pattern FOUR_NUMBERS =
                Pattern.compile(" *(-?\\d{1,9}) *, *(-?\\d{1,9}) *, *0*([1-9]\\d{0,8}) *, *0*([1-9]\\d{0,8}) *");

        @Override
        public TileRect convert(String text) {
            Matcher numbers = FOUR_NUMBERS.matcher(text);
            if (!numbers.matches()) {
                throw new TypeConversionException("'" + text + "' is not X,Y,W,H with a size of at least 1");
            }
            int[] values = IntStream.rangeClosed(1, 4)
                    .map(group -> Integer.parseInt(numbers.group(group)))
                    .toArray();
            return new TileRect(values[0], values[1], values[2], values[3]);
        }
    }
}
