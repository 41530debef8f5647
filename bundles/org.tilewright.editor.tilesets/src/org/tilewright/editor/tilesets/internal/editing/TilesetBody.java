package org.tilewright.editor.tilesets.internal.editing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Settings;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.PaletteCanvas;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.rules.internal.terrain.Terrain;
import org.tilewright.rules.internal.terrain.TerrainEditing;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.properties.Surroundings;
import org.tilewright.tools.internal.properties.TilesetSheets;
import org.tilewright.tools.internal.properties.Topics;
import org.tilewright.tools.internal.tilesets.CollisionShapes;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.PaletteLayout;

/** What a tileset's editor shows: the panel with its keys, and the topics of the Properties view. */
final class TilesetBody {
    private static final String SET = "Set";
    private static final String TERRAIN = "Terrain";

    private final IEditorPart part;
    private final Composite holder;
    private final EditedTileset subject;
    private final CollisionShapes shapes;
    private final TerrainEditing terrains;
    private final Topics topics = new Topics();
    private final Runnable stageChanged;
    private Set<Integer> chosen = Set.of();
    private TilesetPanel panel;

    /** It lives until the parent's children are disposed. */
    TilesetBody(IEditorPart part, Composite parent, EditedTileset subject, TileImages images, Runnable stageChanged) {
        this.part = part;
        this.subject = subject;
        this.stageChanged = stageChanged;
        holder = new Composite(parent, SWT.NONE);
        holder.setLayout(new FillLayout());
        Tools tools = Services.get(Tools.class).only(CollisionShapes::isFor);
        shapes = new CollisionShapes(
                subject,
                0,
                map -> new EditSession(
                        Services.get(Accelerators.class)
                                .create(
                                        map,
                                        new DisplayOwner(parent.getDisplay()),
                                        Settings.DEFAULT.withBackground(false).withHistoryBytes(0)),
                        tools));
        topics.add(Topics.TILESET, () -> true, () -> sheets().ofTileset())
                .add(Topics.TILE, () -> !chosen.isEmpty(), () -> sheets().ofTiles(chosen));
        ProjectChoice.topicsOf(shapes.session(), subject::file).addObjectsTo(topics);
        terrains = new TerrainEditing(subject, () -> sheets().around());
        topics.add(
                        SET,
                        () -> terrains.chosen().isPresent(),
                        () -> terrains.sheets().ofSet())
                .add(
                        TERRAIN,
                        () -> terrains.chosen()
                                .filter(terrain -> terrain.colour() > 0)
                                .isPresent(),
                        () -> terrains.sheets()
                                .ofTerrain(terrains.chosen().orElseThrow().colour()));
        panel = new TilesetPanel(
                holder, subject, images, shapes, terrains, () -> topics.turnTo(TERRAIN), this::panelChanged);
        panelChanged(panel.chosen());

        Map<String, Runnable> keys = new HashMap<>(PartHandlers.zooming(
                in -> zoom(stage -> stage.pointer().zoomBy(in ? 1 : -1), palette -> palette.zoomStep(in)),
                () -> zoom(stage -> stage.pointer().zoomTo(1), palette -> palette.zoomTo(1)),
                () -> zoom(stage -> stage.viewport().fit(), palette -> palette.zoomTo(PaletteLayout.FIT))));
        keys.put("org.tilewright.editor.tilesets.find", () -> panel.pane().focusFilter());
        Widgets.own(
                holder,
                PartHandlers.activate(part.getSite(), keys),
                subject.onChange(topics::changed),
                ProjectChoice.follow(holder, subject::file, project -> topics.changed()),
                shapes::close);
        // The light theme names no background for an editor's controls, which would keep the dark one's.
        Widgets.onThemeSwitch(holder, this::rebuild);
    }

    TilesetPanel panel() {
        return panel;
    }

    void showTerrain(Optional<Terrain> terrain) {
        terrain.ifPresent(terrains::choose);
        panel.showTerrains();
    }

    Topics topics() {
        return topics;
    }

    boolean isDisposed() {
        return holder.isDisposed();
    }

    private void panelChanged(Set<Integer> tiles) {
        if (!tiles.equals(chosen)) {
            chosen = tiles;
            topics.turnTo(Topics.TILE);
        }
        stageChanged.run();
    }

    private void zoom(Consumer<MapStage> ofShapes, Consumer<PaletteCanvas> ofPalette) {
        panel.collisionStage()
                .filter(stage -> !panel.pane().canvas().control().isFocusControl())
                .ifPresentOrElse(ofShapes, () -> ofPalette.accept(panel.pane().canvas()));
    }

    private TilesetSheets sheets() {
        return new TilesetSheets(
                subject.tileset(),
                new Surroundings(
                        ProjectChoice.projects().projectFor(subject.file()),
                        subject.file().resolveSibling(""),
                        Optional.empty()),
                subject::edit);
    }

    private void rebuild() {
        TilesetPanel old = panel;
        Arrays.stream(holder.getChildren()).forEach(Control::dispose);
        panel = new TilesetPanel(
                holder, subject, old.images(), shapes, terrains, () -> topics.turnTo(TERRAIN), this::panelChanged);
        panel.choose(old.chosen());
        holder.layout();
        Widgets.refocus(part);
    }
}
