package org.tilewright.editor.rules.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.tilewright.editor.internal.TableRows;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.editor.tilesets.internal.ScrolledPicture;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TilePoint;
import org.tilewright.registry.Bitmap;
import org.tilewright.rules.internal.live.RulePart;
import org.tilewright.rules.internal.live.RulePictures;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** The values, groups and rules of a rule set. A rule shows as its pattern and its first tile. */
final class RuleTable {
    private static final int ICON_POINTS = 28;
    private static final int ICON_COLUMN_POINTS = 38;

    private final Table table;
    private final TableRows<Line> rows;
    private final Function<RuleSet.Group, Optional<Thumbnails>> art;

    /** The parent is the table's alone. */
    RuleTable(Composite parent, Function<RuleSet.Group, Optional<Thumbnails>> art, Consumer<RulePart> onSelect) {
        this.art = art;
        table = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        rows = new TableRows<>(
                table, this::fill, new ColumnPixelData(ICON_COLUMN_POINTS, false), new ColumnWeightData(1));
        table.addListener(SWT.Selection, event -> rows.selected().forEach(line -> onSelect.accept(line.part)));
    }

    Control control() {
        return table;
    }

    void show(RuleSet rules, Optional<RulePart> chosen) {
        List<RulePart> parts = RulePart.allIn(rules);
        RulePictures pictures = new RulePictures(rules.withGroups(List.of()), ScrolledPicture.shadesOf(table));
        rows.show(parts.stream()
                .map(part -> new Line(
                        part,
                        part.titleIn(rules),
                        part.groupIn(rules).map(group -> group.withRules(List.of())),
                        part.ruleIn(rules),
                        pictures))
                .toList());
        chosen.ifPresent(part -> table.setSelection(parts.indexOf(part)));
        if (table.getBounds().isEmpty()) {
            // A table that has no size yet scrolls its selection to the top.
            table.setTopIndex(0);
        }
    }

    private void fill(TableItem item, Line line) {
        int side = (int) (ICON_POINTS * DevicePixels.scaleOf(table));
        boolean heading = line.part.kind() == RulePart.Kind.GROUP;
        item.setText(1, " " + line.title);
        item.setFont(heading ? JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT) : null);
        item.setForeground(
                line.rule.filter(rule -> !rule.enabled()).isPresent()
                                || line.group.filter(group -> !group.enabled()).isPresent()
                        ? Widgets.FAINT
                        : null);
        Optional<Rule.Shape> shape = line.part.kind() == RulePart.Kind.VALUE
                ? Optional.of(new Rule.Shape(
                        Map.of(
                                new TilePoint(0, 0),
                                Rule.Condition.is(line.pictures
                                        .rules()
                                        .values()
                                        .get(line.part.index())
                                        .number())),
                        false,
                        false,
                        0))
                : line.rule.map(Rule::shape);
        setIcon(
                item,
                0,
                shape.map(shown ->
                        line.pictures.of(shown, line.rule.isPresent() ? Math.max(1, shown.radius()) : 0, side)),
                side);
        setIcon(
                item,
                1,
                line.rule.stream()
                        .flatMap(rule -> rule.tiles().stream())
                        .flatMap(block -> block.ids().stream())
                        .filter(id -> id >= 0)
                        .findFirst()
                        .flatMap(id -> line.group.flatMap(art).map(tiles -> tiles.fitted(id, side, side))),
                side);
    }

    private void setIcon(TableItem item, int column, Optional<Bitmap> picture, int side) {
        Image old = item.getImage(column);
        Image next =
                picture.map(bitmap -> DevicePixels.iconOf(bitmap, side, table)).orElse(null);
        item.setImage(column, next);
        Optional.ofNullable(old).ifPresent(Image::dispose);
        Optional.ofNullable(next).ifPresent(image -> item.addDisposeListener(event -> image.dispose()));
    }

    /** All that a row shows. */
    private record Line(
            RulePart part, String title, Optional<RuleSet.Group> group, Optional<Rule> rule, RulePictures pictures) {}
}
