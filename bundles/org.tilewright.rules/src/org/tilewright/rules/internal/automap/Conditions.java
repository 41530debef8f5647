package org.tilewright.rules.internal.automap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/** Turns what the input layers have in one rule's cells into checks. */
record Conditions(TileMap map, RuleLayers layers, List<TilePoint> cells, TileRect bounds) {
    /** For each input index that can match. */
    List<List<AutoRule.Check>> alternatives() {
        List<List<AutoRule.Check>> alternatives = new ArrayList<>();
        groupedBy(layers.inputs, RuleLayers.Input::index).forEach((index, inputs) -> {
            List<AutoRule.Check> checks = new ArrayList<>();
            groupedBy(inputs, RuleLayers.Input::target).forEach((target, own) -> {
                List<AutoRule.Want> used = usedIn(own);
                cells.forEach(cell -> checks.add(checkAt(cell, target, own, used)));
            });
            checks.removeIf(
                    check -> check.allowed().isEmpty() && check.forbidden().isEmpty());
            checks.sort(Comparator.comparing((AutoRule.Check check) -> !check.needsTile())
                    .thenComparingInt(check -> check.allowed().size()));
            if (!checks.isEmpty()
                    || inputs.stream()
                            .anyMatch(input -> cells.stream()
                                    .anyMatch(cell ->
                                            Special.of(map, input.cells().get(cell.x(), cell.y()))
                                                    == Special.IGNORE))) {
                alternatives.add(checks);
            }
        });
        return alternatives;
    }

    static <T> Map<String, List<T>> groupedBy(List<T> items, Function<T, String> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** What the tile Other stands against. */
    private List<AutoRule.Want> usedIn(List<RuleLayers.Input> inputs) {
        return inputs.stream()
                .filter(input -> !input.negated())
                .flatMap(input -> cells.stream()
                        .map(cell -> input.cells().get(cell.x(), cell.y()))
                        .flatMap(tile -> switch (Special.of(map, tile)) {
                            case ORDINARY -> Stream.of(new AutoRule.Want(tile, input.ignoredFlags()));
                            case EMPTY -> Stream.of(AutoRule.Want.EMPTY);
                            default -> Stream.<AutoRule.Want>empty();
                        }))
                .distinct()
                .toList();
    }

    private AutoRule.Check checkAt(
            TilePoint cell, String target, List<RuleLayers.Input> inputs, List<AutoRule.Want> used) {
        List<AutoRule.Want> allowed = new ArrayList<>();
        List<AutoRule.Want> forbidden = new ArrayList<>();
        boolean negate = false;
        for (RuleLayers.Input input : inputs) {
            long tile = input.cells().get(cell.x(), cell.y());
            List<AutoRule.Want> same = input.negated() ? forbidden : allowed;
            List<AutoRule.Want> opposite = input.negated() ? allowed : forbidden;
            Special kind = Special.of(map, tile);
            switch (kind == Special.BLANK && input.autoEmpty() ? Special.EMPTY : kind) {
                case ORDINARY -> same.add(new AutoRule.Want(tile, input.ignoredFlags()));
                case EMPTY -> same.add(AutoRule.Want.EMPTY);
                case NONEMPTY -> opposite.add(AutoRule.Want.EMPTY);
                case OTHER -> opposite.addAll(used);
                default -> negate |= kind == Special.NEGATE;
            }
        }
        if (layers.isLegacy() && allowed.isEmpty() && inputs.stream().noneMatch(RuleLayers.Input::negated)) {
            forbidden.addAll(used);
            forbidden.add(AutoRule.Want.EMPTY);
        }
        return new AutoRule.Check(
                target,
                cell.x() - bounds.x(),
                cell.y() - bounds.y(),
                negate ? forbidden : allowed,
                negate ? allowed : forbidden);
    }
}
