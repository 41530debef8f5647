package org.tilewright.editor.rules.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.MeaningTable;
import org.tilewright.editor.tilesets.internal.editing.TilesetEditors;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.rules.internal.ArtTilesets;
import org.tilewright.rules.internal.Meaning;
import org.tilewright.rules.internal.Rules;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** The terrains and the values that the map in front can be painted with. */
public final class TerrainsView extends ViewPart {
    private Optional<OpenMap> map = Optional.empty();
    private @Nullable Control focused;

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Label hint = new Label(parent, SWT.WRAP | SWT.CENTER);
        hint.setText(
                "\nLabel a tileset's terrains, or add live rules, and they show here. Both are in the toolbar above.\n");
        Widgets.stretch(hint, 40);
        Composite list = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(40, 40).applyTo(list);
        MeaningTable table = new MeaningTable(list, row -> map.ifPresent(open -> row.use(open.session())));
        table.control().addListener(SWT.DefaultSelection, event -> edit(table.selected()));
        focused = table.control();

        IAction terrains = Widgets.action(
                "Edit Terrains",
                Icons.named(TerrainsView.class, "terrains"),
                () -> edit(table.selected().filter(row -> row.terrain().isPresent())));
        IAction rules = Widgets.action(
                "Edit Live Rules",
                Icons.named(TerrainsView.class, "file-rules"),
                () -> map.ifPresent(open -> RulesHandler.editRules(getSite().getPage(), open)));
        List.of(terrains, rules).forEach(getViewSite().getActionBars().getToolBarManager()::add);

        Runnable select = () -> {
            if (table.selected()
                    .filter(row -> row.isHeading() && table.control().isFocusControl())
                    .isEmpty()) {
                table.select(
                        row -> map.filter(open -> row.isInUse(open.session())).isPresent());
            }
        };
        Runnable refresh = Widgets.soon(parent, 50, () -> {
            List<Meaning> rows = map.map(open -> Meaning.allIn(
                            open.session().map(), Services.get(Rules.class).live()))
                    .orElse(List.of());
            table.show(
                    rows,
                    tile -> map.flatMap(
                            open -> Optional.ofNullable(open.session().map().tileset(Cell.slot(tile)))
                                    .map(tileset -> new Thumbnails(
                                            tileset, open.stage().scene().images()))));
            select.run();
            Widgets.setShown(hint, map.isPresent() && rows.isEmpty());
            terrains.setEnabled(
                    map.filter(open -> !open.session().map().tilesets().isEmpty())
                            .isPresent());
            rules.setEnabled(map.isPresent());
            rules.setToolTipText(
                    rows.stream().anyMatch(row -> row.kind() == Meaning.Kind.RULE_SET)
                            ? "Edit Live Rules"
                            : "New Live Rules");
        });
        Widgets.own(parent, Services.get(Documents.class).assets().onChange(file -> refresh.run()));
        Front.followMap(getSite().getWorkbenchWindow(), parent, front -> {
            map = front;
            refresh.run();
            return front.map(OpenMap::session)
                    .map(session -> List.of(
                            session.onChoice(unused -> select.run()),
                            session.accelerator().onChange(change -> {
                                if (!listedOf(change.before()).equals(listedOf(change.after()))) {
                                    refresh.run();
                                }
                            })))
                    .orElse(List.of());
        });
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(focused).ifPresent(Control::setFocus);
    }

    /** With no row, the terrains of the tileset in front. */
    private void edit(Optional<Meaning> row) {
        IWorkbenchPage page = getSite().getPage();
        map.ifPresent(open -> {
            TileMap shown = open.session().map();
            if (row.isPresent() && row.get().terrain().isEmpty()) {
                shown.findLayer(row.get().source())
                        .flatMap(RuleMarks::rulesOf)
                        .ifPresent(file -> MapEditors.open(page, file));
            } else {
                row.flatMap(each -> MapTilesets.find(shown, each.source()))
                        .or(() -> ArtTilesets.of(open.session()).findFirst())
                        .ifPresent(
                                slot -> TilesetEditors.openTerrains(page, open, slot, row.flatMap(Meaning::terrain)));
            }
        });
    }

    private static List<Object> listedOf(TileMap map) {
        return List.of(
                map.tilesets(),
                LiveRules.valueLayersOf(map).stream().map(Layer::info).toList());
    }
}
