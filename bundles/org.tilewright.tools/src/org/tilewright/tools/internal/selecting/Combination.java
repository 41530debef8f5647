package org.tilewright.tools.internal.selecting;

import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Selection;

/** How newly picked cells change the selection. */
enum Combination {
    REPLACE("Select", (old, picked) -> picked),
    ADD("Add to Selection", Region::union),
    SUBTRACT("Subtract from Selection", Region::minus),
    INTERSECT("Intersect Selection", Region::intersection);

    private final String step;

    @SuppressWarnings("ImmutableEnumChecker") // None of the rules has state.
    private final BinaryOperator<Region> rule;

    Combination(String step, BinaryOperator<Region> rule) {
        this.step = step;
        this.rule = rule;
    }

    static Combination of(Set<Modifier> keys) {
        if (keys.contains(Modifier.SHIFT)) {
            return keys.contains(Modifier.CONTROL) ? INTERSECT : ADD;
        }
        return keys.contains(Modifier.CONTROL) ? SUBTRACT : REPLACE;
    }

    /** The plan marks the cells that {@code picker} gives. */
    Plan plan(Selection selection, Plan.Showing showing, BiFunction<TileMap, Progress, Region> picker) {
        return new Plan(step, showing, new Plan.Work() {
            private Region picked = Region.EMPTY;

            @Override
            public void addTo(Transaction edit, Progress progress) {
                picked = picker.apply(edit.preview(), progress);
                selection.set(edit, rule.apply(selection.cells(), picked));
            }

            @Override
            public Region marked() {
                return picked;
            }
        });
    }
}
