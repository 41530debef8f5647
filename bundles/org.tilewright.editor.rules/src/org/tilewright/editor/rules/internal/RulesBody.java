package org.tilewright.editor.rules.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Reports;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.PalettePane;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.Project;
import org.tilewright.model.Rule;
import org.tilewright.model.RuleSet;
import org.tilewright.model.Tileset;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.rules.internal.live.RuleEdits;
import org.tilewright.rules.internal.live.RulePart;
import org.tilewright.rules.internal.live.RuleSheets;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.properties.Surroundings;
import org.tilewright.tools.internal.properties.Topics;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** What the editor of live rules shows: their effect above, and below it their list, a pattern and its tiles. */
final class RulesBody {
    private static final int LIST_POINTS = 190;

    final Topics topics = new Topics();
    final RulePreview preview;

    private final AssetDocument<RuleSet> document;
    private final TileImages images = Services.get(TileCache.class).images(shownAsMissing -> {});
    private final Map<Path, Optional<Thumbnails>> tilesets = new HashMap<>();
    private final SashForm body;
    private final RuleTable table;
    private final PatternPane pattern;
    private final PalettePane palette;
    private final Button asBlock;
    private final RulesBar bar;
    private Optional<RulePart> chosen = Optional.empty();

    RulesBody(Composite parent, AssetDocument<RuleSet> document) {
        this.document = document;
        body = new SashForm(parent, SWT.VERTICAL);
        preview = new RulePreview(body, document.file());
        Composite lower = new Composite(body, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(lower);
        bar = new RulesBar(lower, this);
        Composite list = new Composite(lower, SWT.NONE);
        GridDataFactory.fillDefaults().grab(false, true).hint(LIST_POINTS, 40).applyTo(list);
        table = new RuleTable(list, group -> artOf(group.tileset()), this::choose);
        pattern = new PatternPane(
                lower,
                document.asset(),
                (step, condition, joining) -> edits().toggle(chosen.orElseThrow(), step, condition, joining));
        GridDataFactory.fillDefaults().applyTo(pattern.control());
        Composite tiles = new Composite(lower, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(tiles);
        GridDataFactory.fillDefaults().grab(true, true).hint(40, 40).applyTo(tiles);
        palette = new PalettePane(tiles);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(palette.control());
        palette.canvas().onPick(ids -> setTiles());
        asBlock = Widgets.button(tiles, SWT.CHECK, "Place as one bloc&k", this::setTiles);
        asBlock.setToolTipText("Otherwise each match gets one of the chosen tiles by chance");
        body.setWeights(9, 11);
        for (RulePart.Kind kind : RulePart.Kind.values()) {
            topics.add(
                    Entries.nameOf(kind),
                    () -> partOf(kind).isPresent(),
                    () -> new RuleSheets(
                                    edits(),
                                    new Surroundings(
                                            Project.NONE, document.file().resolveSibling(""), Optional.empty()))
                            .of(partOf(kind).orElseThrow()));
        }
        Runnable later = Widgets.soon(body, 1, this::refresh);
        Widgets.own(body, document.accelerator().history().onChange(unused -> later.run()));
    }

    Control control() {
        return body;
    }

    void setFocus() {
        table.control().setFocus();
    }

    RuleEdits edits() {
        return new RuleEdits(document.asset(), document::edit);
    }

    Path file() {
        return document.file();
    }

    Optional<RulePart> chosen() {
        return chosen;
    }

    Rule.Condition condition() {
        return pattern.condition();
    }

    void choose(RulePart part) {
        chosen = Optional.of(part);
        refresh();
        topics.turnTo(Entries.nameOf(part.kind()));
    }

    /** The tileset as the map has it, or else as its file does. One that cannot be read is reported once. */
    Optional<Thumbnails> artOf(Link tileset) {
        return tilesets.computeIfAbsent(
                tileset.path(),
                file -> preview.source()
                        .flatMap(map -> MapTilesets.linkedTo(map.document().map(), file)
                                .map(slot -> new Thumbnails(
                                        slot.tileset(), map.stage().scene().images())))
                        .or(() -> read(file)));
    }

    /** When the editor comes to the front. */
    void findMap(Optional<OpenMap> last) {
        tilesets.values().removeIf(Optional::isPresent);
        preview.findMap(last);
        refresh();
    }

    private Optional<Thumbnails> read(Path file) {
        try {
            return Services.get(Documents.class).assets().peek(file) instanceof Tileset tileset
                    ? Optional.of(new Thumbnails(tileset, images))
                    : Optional.empty();
        } catch (ProblemException unreadable) {
            Reports.showError("Cannot Open Tileset", file, unreadable);
            return Optional.empty();
        }
    }

    /** A rule's group has its sheet too. */
    private Optional<RulePart> partOf(RulePart.Kind kind) {
        return chosen.map(part -> kind == RulePart.Kind.GROUP && part.kind() == RulePart.Kind.RULE
                        ? new RulePart(kind, part.index(), 0)
                        : part)
                .filter(part ->
                        part.kind() == kind && RulePart.allIn(document.asset()).contains(part));
    }

    private void refresh() {
        RuleSet rules = document.asset();
        List<RulePart> parts = RulePart.allIn(rules);
        chosen = chosen.filter(parts::contains)
                .or(() -> chosen.map(gone -> nearest(gone, parts)).orElseGet(() -> first(parts)));
        if (topics.current().isEmpty()) {
            chosen.ifPresent(part -> topics.turnTo(Entries.nameOf(part.kind())));
        }
        Optional<Rule> rule = chosen.flatMap(part -> part.ruleIn(rules));
        table.show(rules, chosen);
        pattern.show(rules, rule);
        palette.show(chosen.flatMap(part -> part.groupIn(rules)).flatMap(group -> artOf(group.tileset())));
        List<Rule.Block> blocks = rule.map(Rule::tiles).orElse(List.of());
        palette.canvas()
                .choose(blocks.stream()
                        .flatMap(block -> block.ids().stream())
                        .filter(id -> id >= 0)
                        .collect(Collectors.toSet()));
        asBlock.setEnabled(rule.isPresent());
        asBlock.setSelection(blocks.stream().anyMatch(block -> block.ids().size() > 1));
        bar.update();
        preview.show(rule);
        topics.changed();
    }

    private static Optional<RulePart> nearest(RulePart gone, List<RulePart> parts) {
        return parts.stream()
                .filter(part -> part.kind() == RulePart.Kind.VALUE
                        || (gone.kind() != RulePart.Kind.VALUE && part.index() <= gone.index()))
                .reduce((earlier, later) -> later);
    }

    /** A rule if there is one, since a value shows no pattern and no tiles. */
    private static Optional<RulePart> first(List<RulePart> parts) {
        return parts.stream()
                .filter(part -> part.kind() == RulePart.Kind.RULE)
                .findFirst()
                .or(() -> parts.stream().findFirst());
    }

    /** Tiles that are picked for a group start a rule. */
    private void setTiles() {
        Set<Integer> ids = palette.canvas().chosen();
        boolean block = asBlock.getSelection();
        chosen.ifPresent(part -> part.groupIn(document.asset())
                .flatMap(group -> artOf(group.tileset()))
                .ifPresent(art -> {
                    try {
                        if (part.kind() == RulePart.Kind.GROUP) {
                            choose(edits().addRule(
                                            part,
                                            false,
                                            condition(),
                                            ids.stream()
                                                    .sorted()
                                                    .map(Rule.Block::of)
                                                    .toList()));
                        } else {
                            edits().setTiles(part, art.tileset(), ids, block);
                        }
                    } catch (IllegalArgumentException refused) {
                        Questions.ask(body.getShell(), "Too Many Tiles", refused.getMessage() + ".", "OK");
                    }
                }));
    }
}
