package org.tilewright.rules.internal.automap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;

/** The layers of a rule map, by what their names make them. */
final class RuleLayers {
    static final Pattern NAME = Pattern.compile("(?is)(inputnot|input|output)([^_]*)_(.*)");
    static final Pattern REGIONS = Pattern.compile("(?i)regions(_input|_output)?");

    final List<Input> inputs = new ArrayList<>();
    final List<Output> outputs = new ArrayList<>();
    final List<ObjectLayer> options = new ArrayList<>();
    /** Those that mark regions by hand, as old rule maps do. */
    final List<TileLayer> inputRegions = new ArrayList<>();

    final List<TileLayer> outputRegions = new ArrayList<>();

    RuleLayers(Path file, TileMap map) throws ProblemException {
        for (Layer layer : map.allLayers()) {
            if ((layer instanceof TileLayer || layer instanceof ObjectLayer)
                    && !layer.name().startsWith("//")) {
                add(layer, Options.of(file, layer));
            }
        }
        if (inputs.isEmpty() || outputs.isEmpty()) {
            throw new ProblemException(
                    file,
                    0,
                    "A rule map needs a layer called " + (inputs.isEmpty() ? "input" : "output")
                            + "_NAME, where NAME is a layer of the map to change");
        }
    }

    boolean isLegacy() {
        return !inputRegions.isEmpty();
    }

    private void add(Layer layer, Options own) throws ProblemException {
        String lower = layer.name().toLowerCase(Locale.ROOT);
        Matcher name = NAME.matcher(layer.name());
        if (lower.equals("rule_options")) {
            if (!(layer instanceof ObjectLayer rectangles)) {
                throw own.fault("It must be an object layer");
            }
            options.add(rectangles);
        } else if (REGIONS.matcher(lower).matches()) {
            TileLayer cells = tilesOf(layer, own);
            inputRegions.addAll(lower.endsWith("output") ? List.of() : List.of(cells));
            outputRegions.addAll(lower.endsWith("input") ? List.of() : List.of(cells));
        } else if (!name.matches()) {
            throw own.fault(
                    "Its name must be input_NAME, inputnot_NAME, output_NAME or rule_options, or start with // to be skipped");
        } else if (name.group(1).equalsIgnoreCase("output")) {
            outputs.add(new Output(
                    name.group(2), name.group(3), layer, Math.max(0, own.number("Probability", Double.NaN))));
        } else {
            long ignored = (own.flag(false, "IgnoreHorizontalFlip") ? Cell.FLIP_HORIZONTAL : 0)
                    | (own.flag(false, "IgnoreVerticalFlip") ? Cell.FLIP_VERTICAL : 0)
                    | (own.flag(false, "IgnoreDiagonalFlip") ? Cell.FLIP_DIAGONAL : 0)
                    | (own.flag(false, "IgnoreHexRotate120") ? Cell.TURN_120 : 0);
            inputs.add(new Input(
                    name.group(2),
                    name.group(3),
                    tilesOf(layer, own).cells(),
                    name.group(1).equalsIgnoreCase("inputnot"),
                    own.flag(false, "StrictEmpty", "AutoEmpty"),
                    ignored));
        }
    }

    private static TileLayer tilesOf(Layer layer, Options own) throws ProblemException {
        if (layer instanceof TileLayer tiles) {
            return tiles;
        }
        throw own.fault("It must be a tile layer");
    }

    record Input(String index, String target, CellGrid cells, boolean negated, boolean autoEmpty, long ignoredFlags) {}

    /** {@code probability} is NaN if the layer sets none. */
    record Output(String index, String target, Layer layer, double probability) {}
}
