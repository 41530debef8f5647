package org.tilewright.rules.internal.automap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.Shape;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.TilesetSlot;
import org.tilewright.rules.internal.Regions;
import org.tilewright.tools.internal.maps.ObjectPlaces;
import org.tilewright.tools.internal.painting.Brush;

/** A map of rules, ready to be run. Any thread. */
final class RuleMap {
    final Path file;
    final TileMap map;
    final RuleLayers layers;
    final List<AutoRule> rules = new ArrayList<>();
    final boolean inOrder;
    final boolean wraps;
    final boolean overflows;
    final boolean matchesOutside;
    final boolean deletesTiles;
    final int radius;

    RuleMap(Path file, TileMap map) throws ProblemException {
        this.file = file;
        this.map = map;
        for (TilesetSlot slot : map.tilesets()) {
            if (slot.tileset().isMissing()) {
                throw new ProblemException(
                        file, 0, "Its tileset " + slot.tileset().name() + " cannot be read");
            }
        }
        layers = new RuleLayers(file, map);
        Options own = new Options(file, "Map properties", map.info().custom());
        inOrder = own.flag(layers.isLegacy(), "MatchInOrder");
        wraps = own.flag(false, "WrapBorder");
        overflows = own.flag(false, "OverflowBorder");
        matchesOutside = wraps || overflows || own.flag(false, "MatchOutsideMap");
        deletesTiles = own.flag(false, "DeleteTiles");
        radius = (int) Math.max(0, Math.min(Brush.MAX_SIZE, own.number("AutomappingRadius", 0)));
        findRules(RuleOptions.USUAL.under(own));
    }

    boolean reads(String target) {
        return layers.inputs.stream().anyMatch(input -> input.target().equals(target));
    }

    private void findRules(RuleOptions usual) throws ProblemException {
        Region input = Regions.union((layers.isLegacy()
                        ? layers.inputRegions.stream().map(TileLayer::cells)
                        : layers.inputs.stream().map(RuleLayers.Input::cells))
                .map(Regions::filledIn));
        Region output = Regions.union((layers.outputRegions.isEmpty()
                        ? layers.outputs.stream().map(RuleLayers.Output::layer)
                        : layers.outputRegions.stream())
                .map(this::usedBy));
        List<List<TilePoint>> pieces = piecesOf(input.union(output));
        for (List<TilePoint> piece : pieces) {
            List<TilePoint> read = piece.stream()
                    .filter(cell -> input.contains(cell.x(), cell.y()))
                    .toList();
            List<TilePoint> written = piece.stream()
                    .filter(cell -> output.contains(cell.x(), cell.y()))
                    .toList();
            RuleOptions options = optionsFor(boundsOf(piece), usual);
            if (!read.isEmpty() && !written.isEmpty() && !options.disabled()) {
                rules.add(ruleOf(read, written, options));
            }
        }
    }

    private AutoRule ruleOf(List<TilePoint> read, List<TilePoint> written, RuleOptions options) {
        TileRect bounds = boundsOf(read);
        List<AutoRule.Writing> always = new ArrayList<>();
        List<AutoRule.Choice> choices = new ArrayList<>();
        Conditions.groupedBy(layers.outputs, RuleLayers.Output::index).forEach((index, outputs) -> {
            List<AutoRule.Writing> writings = outputs.stream()
                    .map(each -> writingOf(each, written, bounds))
                    .filter(writing -> !writing.covered().isEmpty())
                    .toList();
            if (index.isEmpty() && !layers.isLegacy()) {
                always.addAll(writings);
            } else if (!writings.isEmpty() || layers.isLegacy()) {
                choices.add(new AutoRule.Choice(
                        outputs.stream()
                                .mapToDouble(RuleLayers.Output::probability)
                                .filter(weight -> !Double.isNaN(weight))
                                .reduce(1, (lower, upper) -> upper),
                        writings));
            }
        });
        return new AutoRule(bounds, options, new Conditions(map, layers, read, bounds).alternatives(), always, choices);
    }

    private AutoRule.Writing writingOf(RuleLayers.Output output, List<TilePoint> written, TileRect input) {
        List<AutoRule.Put> tiles = new ArrayList<>();
        List<MapObject> objects = new ArrayList<>();
        if (output.layer() instanceof TileLayer layer) {
            for (TilePoint cell : written) {
                long tile = layer.cells().get(cell.x(), cell.y());
                Special kind = Special.of(map, tile);
                if (kind == Special.ORDINARY || kind == Special.EMPTY) {
                    tiles.add(new AutoRule.Put(
                            cell.x() - input.x(), cell.y() - input.y(), kind == Special.EMPTY ? Cell.EMPTY : tile));
                }
            }
        } else if (output.layer() instanceof ObjectLayer layer) {
            for (MapObject object : layer.objects()) {
                TileRect under = cellsUnder(object, layer);
                if (written.stream().anyMatch(cell -> under.contains(cell.x(), cell.y()))) {
                    objects.add(object);
                }
            }
        }
        Region used = output.layer() instanceof ObjectLayer layer ? usedBy(layer.withObjects(objects)) : Region.EMPTY;
        return new AutoRule.Writing(
                output,
                tiles,
                objects,
                written.stream()
                        .filter(cell -> output.layer() instanceof TileLayer layer
                                ? layer.cells().get(cell.x(), cell.y()) != Cell.EMPTY
                                : used.contains(cell.x(), cell.y()))
                        .map(cell -> new TilePoint(cell.x() - input.x(), cell.y() - input.y()))
                        .toList());
    }

    private RuleOptions optionsFor(TileRect rule, RuleOptions usual) throws ProblemException {
        RuleOptions options = usual;
        for (ObjectLayer layer : layers.options) {
            for (MapObject box : layer.objects()) {
                Options own = new Options(file, "Layer \"" + layer.name() + "\", object " + box.id(), box.custom());
                if (box.shape() != Shape.Plain.RECTANGLE || box.pose().rotation() != 0) {
                    throw own.fault("Options belong on rectangles that are not rotated");
                }
                options = cellsUnder(box, layer).contains(rule) ? options.under(own) : options;
            }
        }
        return options;
    }

    private TileRect cellsUnder(MapObject object, ObjectLayer layer) {
        return new ObjectPlaces(map, layer.info()).cellsOf(object);
    }

    private Region usedBy(Layer layer) {
        return layer instanceof ObjectLayer objects
                ? Regions.union(objects.objects().stream().map(object -> Region.of(cellsUnder(object, objects))))
                : Regions.filledIn(((TileLayer) layer).cells());
    }

    private static TileRect boundsOf(List<TilePoint> cells) {
        return cells.stream()
                .map(cell -> new TileRect(cell.x(), cell.y(), 1, 1))
                .reduce(TileRect.NONE, TileRect::union);
    }

    /** Cells that touch at a side or a corner, by the top and then the left of their bounds. */
    private static List<List<TilePoint>> piecesOf(Region region) {
        Set<TilePoint> left = new LinkedHashSet<>();
        Regions.forEachCell(Regions.blocksOf(region), Progress.IGNORED, (x, y) -> left.add(new TilePoint(x, y)));
        List<List<TilePoint>> pieces = new ArrayList<>();
        while (!left.isEmpty()) {
            List<TilePoint> piece = new ArrayList<>(List.of(left.iterator().next()));
            left.remove(piece.get(0));
            for (int next = 0; next < piece.size(); next++) {
                for (int around = 0; around < 9; around++) {
                    TilePoint cell = new TilePoint(
                            piece.get(next).x() + around % 3 - 1,
                            piece.get(next).y() + around / 3 - 1);
                    if (left.remove(cell)) {
                        piece.add(cell);
                    }
                }
            }
            pieces.add(piece);
        }
        pieces.sort(Comparator.comparing(
                RuleMap::boundsOf, Comparator.comparingInt(TileRect::y).thenComparingInt(TileRect::x)));
        return pieces;
    }
}
