package org.tilewright.rules.internal.automap;

import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/**
 * One rule of a rule map, in that map's cells. Places count from the top left of its input.
 *
 * @param input the bounds of its input in the rule map
 * @param alternatives it matches where all checks of any one hold
 * @param choices one of them is drawn by weight, besides what is {@code always} written
 */
record AutoRule(
        TileRect input,
        RuleOptions options,
        List<List<Check>> alternatives,
        List<Writing> always,
        List<Choice> choices) {
    /** Whether it can write this tile, in any flip, to a layer of this name. */
    boolean writes(String target, LongPredicate tile) {
        return Stream.concat(always.stream(), choices.stream().flatMap(choice -> choice.writings.stream()))
                .anyMatch(writing -> writing.output.target().equals(target)
                        && writing.tiles.stream().anyMatch(put -> tile.test(Cell.withoutFlags(put.cell))));
    }

    /** A cell of a target must be among the allowed ones, if there are any, and not among the forbidden. */
    record Check(String target, int x, int y, List<Want> allowed, List<Want> forbidden) {
        boolean holdsFor(long cell) {
            return (allowed.isEmpty() || isAmong(cell, allowed)) && !isAmong(cell, forbidden);
        }

        /** Whether it holds only where the target has one of a few tiles. */
        boolean needsTile() {
            return !allowed.isEmpty() && !isAmong(Cell.EMPTY, allowed);
        }

        private static boolean isAmong(long cell, List<Want> wants) {
            for (int i = 0; i < wants.size(); i++) {
                if (((cell ^ wants.get(i).cell) & ~wants.get(i).ignoredFlags) == 0) {
                    return true;
                }
            }
            return false;
        }
    }

    record Want(long cell, long ignoredFlags) {
        static final Want EMPTY = new Want(Cell.EMPTY, 0);
    }

    /** What one output layer has for a rule. Its objects are where the rule map has them, and all its cells are {@code covered}. */
    record Writing(RuleLayers.Output output, List<Put> tiles, List<MapObject> objects, List<TilePoint> covered) {}

    record Put(int x, int y, long cell) {}

    record Choice(double weight, List<Writing> writings) {}
}
