package org.tilewright.formats.tiled.internal.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.Cell;
import org.tilewright.model.CustomData;
import org.tilewright.model.WangSet;

/** Reads terrains, in any of the three forms that they have had. */
final class WangReader {
    /** Those that Tiled gives to terrains of the oldest form, which have none. */
    private static final int[] OLD_COLOURS = {
        0xFF0000, 0x00FF00, 0x0000FF, 0xFF7700, 0x00E9FF, 0xFF00D8, 0xFFFF00, 0xA000FF, 0x00FFA1, 0xFFA8A8, 0xB4A8FF,
        0x96FFA7, 0x8E7848, 0x5A5A5A, 0x0E7A46
    };

    /** The positions of the top left, top right, bottom left and bottom right corners. */
    private static final int[] OLD_CORNERS = {7, 1, 5, 3};

    private static final int OPAQUE = 0xFF00_0000;
    private static final Pattern PACKED_ID = Pattern.compile("0[xX](\\p{XDigit}{1,8})");

    private final Reading reading;
    private final Looks looks;

    WangReader(Reading reading) {
        this.reading = reading;
        looks = reading.looks();
    }

    List<WangSet> setsOf(Element tileset) throws ProblemException {
        List<WangSet> sets = new ArrayList<>();
        List<Element> terrains = tileset.within("terraintypes", "terrain");
        if (!terrains.isEmpty()) {
            sets.add(fromTerrains(terrains, tileset.children("tile")));
        }
        for (Element set : tileset.within("wangsets", "wangset")) {
            sets.add(readSet(set));
        }
        return sets;
    }

    private WangSet readSet(Element set) throws ProblemException {
        List<WangSet.Colour> colours = new ArrayList<>();
        // What each number stands for at an edge and at a corner. The old form has a list for each.
        List<Integer> edges = new ArrayList<>(List.of(0));
        List<Integer> corners = new ArrayList<>(List.of(0));
        for (Element colour : set.children("wangcolor", "wangedgecolor", "wangcornercolor")) {
            colours.add(colourOf(colour, OPAQUE, 0));
            if (!colour.name().equals("wangcornercolor")) {
                edges.add(colours.size());
            }
            if (!colour.name().equals("wangedgecolor")) {
                corners.add(colours.size());
            }
        }
        WangSet.Kind kind = looks.choice(set.get("type"), WangSet.Kind.MIXED);
        if ((edges.size() == 1) != (corners.size() == 1)) {
            kind = edges.size() == 1 ? WangSet.Kind.CORNER : WangSet.Kind.EDGE;
        }
        Map<Integer, List<Integer>> tiles = new LinkedHashMap<>();
        for (Element tile : set.children("wangtile")) {
            tile.ignore("hflip", "vflip", "dflip");
            tiles.put(tile.get("tileid").required(0, Cell.MAX_TILE_ID), labelsOf(tile.get("wangid"), edges, corners));
        }
        return new WangSet(
                set.get("name").text(),
                kind,
                looks.integer(set.get("tile"), -1),
                colours,
                tiles,
                reading.customOf(set));
    }

    private static List<Integer> labelsOf(Field id, List<Integer> edges, List<Integer> corners)
            throws ProblemException {
        Matcher packed = PACKED_ID.matcher(id.text());
        String[] numbers = id.text().split(",", -1);
        if (!packed.matches() && numbers.length != WangSet.POSITIONS) {
            throw id.bad("eight numbers");
        }
        List<Integer> labels = new ArrayList<>();
        for (int position = 0; position < WangSet.POSITIONS; position++) {
            double number = packed.matches()
                    ? HexFormat.fromHexDigits(packed.group(1)) >>> (4 * position) & 0xF
                    : Spelling.parseNumber(numbers[position]);
            List<Integer> meanings = position % 2 == 0 ? edges : corners;
            if (!isIndex(number, meanings.size())) {
                throw id.bad("eight numbers of the set's colours");
            }
            labels.add(meanings.get((int) number));
        }
        return List.copyOf(labels);
    }

    private WangSet fromTerrains(List<Element> terrains, List<Element> tiles) throws ProblemException {
        List<WangSet.Colour> colours = new ArrayList<>();
        for (Element terrain : terrains) {
            colours.add(colourOf(terrain, OPAQUE | OLD_COLOURS[colours.size() % OLD_COLOURS.length], 1));
        }
        Map<Integer, List<Integer>> labelled = new TreeMap<>();
        for (Element tile : tiles) {
            Field terrain = tile.get("terrain");
            String[] numbers = terrain.text().split(",", -1);
            List<Integer> labels = new ArrayList<>(Collections.nCopies(WangSet.POSITIONS, 0));
            for (int corner = 0; corner < numbers.length; corner++) {
                double label = numbers[corner].isBlank() ? 0 : Spelling.parseNumber(numbers[corner]) + 1;
                if (corner == OLD_CORNERS.length || !isIndex(label, colours.size() + 1)) {
                    throw terrain.bad("four numbers of the tileset's terrains");
                }
                labels.set(OLD_CORNERS[corner], (int) label);
            }
            if (Collections.max(labels) > 0) {
                labelled.put(tile.get("id").integer(0), List.copyOf(labels));
            }
        }
        return new WangSet("Terrains", WangSet.Kind.CORNER, -1, colours, labelled, CustomData.NONE);
    }

    private WangSet.Colour colourOf(Element colour, int usualArgb, double usualProbability) {
        return new WangSet.Colour(
                colour.get("name").text(),
                looks.colour(colour.get("color"), usualArgb),
                looks.integer(colour.get("tile"), -1),
                looks.number(colour.get("probability"), usualProbability),
                reading.customOf(colour));
    }

    private static boolean isIndex(double number, int size) {
        return number >= 0 && number < size && number == Math.rint(number);
    }
}
