package org.tilewright.editor.rules.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.editor.tilesets.internal.ScrolledPicture;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.rules.internal.live.RulePictures;

/** The pattern of the chosen rule, and the condition that clicks give its cells. */
final class PatternPane {
    private static final int SIDE_POINTS = 7 * 28;

    private final Composite area;
    private final Combo choices;
    private final Canvas grid;
    private RuleSet rules;
    private Optional<Rule> rule = Optional.empty();

    PatternPane(Composite parent, RuleSet first, Toggle toggle) {
        rules = first;
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 4).applyTo(area);
        choices = new Combo(area, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().hint(40, SWT.DEFAULT).applyTo(choices);
        grid = new Canvas(area, SWT.NONE);
        GridDataFactory.swtDefaults().hint(SIDE_POINTS, SIDE_POINTS).applyTo(grid);
        grid.addListener(
                SWT.Paint,
                event -> DevicePixels.draw(
                        pictures()
                                .of(
                                        rule.map(Rule::shape).orElse(new Rule.Shape(Map.of(), false, false, 0)),
                                        Rule.RADIUS,
                                        (int) (SIDE_POINTS * DevicePixels.scaleOf(grid))),
                        grid,
                        event.gc));
        grid.addListener(SWT.MouseDown, event -> {
            if (rule.isPresent() && event.button != 2) {
                toggle.at(
                        stepAt(event),
                        event.button == 1 ? condition() : condition().opposite(),
                        (event.stateMask & SWT.MOD2) != 0);
            }
        });
        grid.addListener(SWT.MouseMove, event -> {
            String tip = rule.map(shown -> shown.shape().conditions().get(stepAt(event)))
                    .map(pictures()::describe)
                    .map(Widgets::literal)
                    .orElse("");
            if (!tip.equals(grid.getToolTipText())) {
                grid.setToolTipText(tip);
            }
        });
        Label hint = new Label(area, SWT.WRAP);
        hint.setText("Click: must be this.\nRight-click: must not.\nShift adds a value. Again clears.");
        GridDataFactory.fillDefaults().hint(SIDE_POINTS, SWT.DEFAULT).applyTo(hint);
    }

    Control control() {
        return area;
    }

    Rule.Condition condition() {
        return conditions().get(Math.max(0, choices.getSelectionIndex()));
    }

    void show(RuleSet next, Optional<Rule> chosen) {
        rules = next;
        rule = chosen;
        String[] names = conditions().stream().map(pictures()::describe).toArray(String[]::new);
        if (!Arrays.equals(names, choices.getItems())) {
            int selected = Math.max(0, Math.min(choices.getSelectionIndex(), names.length - 1));
            choices.setItems(names);
            choices.select(selected);
        }
        grid.redraw();
    }

    private List<Rule.Condition> conditions() {
        return Stream.concat(
                        rules.values().stream().map(value -> Rule.Condition.is(value.number())),
                        Stream.of(Rule.Condition.FILLED, Rule.Condition.is(0)))
                .toList();
    }

    private RulePictures pictures() {
        return new RulePictures(rules, ScrolledPicture.shadesOf(area));
    }

    private static TilePoint stepAt(Event event) {
        return new TilePoint(stepOf(event.x), stepOf(event.y));
    }

    private static int stepOf(int points) {
        return Math.max(0, Math.min(RulePictures.SIDE - 1, points * RulePictures.SIDE / SIDE_POINTS)) - Rule.RADIUS;
    }

    /** As {@link RuleEdits#toggle}. */
    interface Toggle {
        void at(TilePoint step, Rule.Condition condition, boolean joining);
    }
}
