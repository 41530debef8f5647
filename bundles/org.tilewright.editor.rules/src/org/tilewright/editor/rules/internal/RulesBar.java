package org.tilewright.editor.rules.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.LayoutDialog;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.CustomData;
import org.tilewright.model.Link;
import org.tilewright.model.RuleSet;
import org.tilewright.model.WangSet;
import org.tilewright.rules.internal.ArtTilesets;
import org.tilewright.rules.internal.live.RulePart;

/** The buttons that add, move and remove the parts of a rule set. */
final class RulesBar {
    private final RulesBody body;
    private final Composite bar;
    private final Button addRule;
    private final Button duplicate;
    private final List<Button> forPart;

    RulesBar(Composite parent, RulesBody body) {
        this.body = body;
        bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.swtDefaults().spacing(4).margins(2, 2).applyTo(bar);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(3, 1)
                .hint(40, SWT.DEFAULT)
                .applyTo(bar);
        button("&Assistant…", "Makes the rules for a standard layout of tiles", this::askForLayout);
        button(
                "+ Val&ue",
                "Adds a value to paint with",
                () -> body.choose(body.edits().addValue()));
        button(
                "+ &Group",
                "Adds a group of rules, over the others",
                () -> tileset().ifPresent(link -> body.choose(body.edits().addGroup(link))));
        addRule = button("+ &Rule", "Adds a rule after the selected one", () -> add(false));
        duplicate = button("&Copy", "Duplicates the rule", () -> add(true));
        forPart = List.of(
                button("▲", "Moves it up. Earlier rules come first, and draw on top", () -> move(-1)),
                button("▼", "Moves it down", () -> move(1)),
                button("Remove", "Removes it (Del)", () -> body.chosen().ifPresent(body.edits()::remove)));
    }

    void update() {
        RulePart.Kind kind = body.chosen().map(RulePart::kind).orElse(RulePart.Kind.VALUE);
        addRule.setEnabled(kind != RulePart.Kind.VALUE);
        duplicate.setEnabled(kind == RulePart.Kind.RULE);
        forPart.forEach(button -> button.setEnabled(body.chosen().isPresent()));
    }

    private Button button(String text, String tip, Runnable action) {
        Button button = Widgets.button(bar, SWT.PUSH, text, action);
        button.setToolTipText(tip);
        return button;
    }

    private void add(boolean copy) {
        body.chosen().ifPresent(part -> body.choose(body.edits().addRule(part, copy, body.condition(), List.of())));
    }

    private void move(int step) {
        body.chosen().ifPresent(part -> body.choose(body.edits().move(part, step)));
    }

    /** That of the chosen group, or else the map's, or else one that the user names. Rules cannot use an embedded one. */
    private Optional<Link> tileset() {
        RuleSet rules = body.edits().rules();
        return body.chosen()
                .flatMap(part -> part.groupIn(rules))
                .map(RuleSet.Group::tileset)
                .or(() -> body.preview.source().stream()
                        .flatMap(map -> ArtTilesets.of(map.session()))
                        .flatMap(slot -> Stream.ofNullable(slot.link()))
                        .findFirst())
                .or(() -> MapDialogs.askForFiles(
                                bar.getShell(),
                                "Choose a Tileset File",
                                AssetKind.TILESET,
                                Optional.of(body.file()),
                                false)
                        .stream()
                        .findFirst()
                        .map(file -> Link.to(Documents.locate(file))));
    }

    private void askForLayout() {
        List<RuleSet.Value> values = body.edits().rules().values();
        WangSet asTerrains = new WangSet(
                "",
                WangSet.Kind.CORNER,
                -1,
                values.stream()
                        .map(value -> new WangSet.Colour(value.title(), value.argb(), -1, 1, CustomData.NONE))
                        .toList(),
                Map.of(),
                CustomData.NONE);
        int proposed = body.chosen()
                        .filter(part -> part.kind() == RulePart.Kind.VALUE)
                        .map(RulePart::index)
                        .orElse(0)
                + 1;
        tileset()
                .filter(link -> !values.isEmpty())
                .ifPresent(link -> body.artOf(link)
                        .flatMap(art -> new LayoutDialog(
                                        bar.getShell(), "Rules for a Layout", art, asTerrains, proposed, false)
                                .ask())
                        .ifPresent(choice -> body.choose(body.edits()
                                .addLayout(link, choice.layout(), choice.masks(), values.get(choice.inside() - 1)))));
    }
}
