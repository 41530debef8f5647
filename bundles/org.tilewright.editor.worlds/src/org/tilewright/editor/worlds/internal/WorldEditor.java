package org.tilewright.editor.worlds.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.WorldLayout;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.MapWorld;
import org.tilewright.editor.internal.PartHandlers;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.TileMap;
import org.tilewright.model.World;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.overlays.internal.worlds.Neighbour;
import org.tilewright.overlays.internal.worlds.WorldArranging;
import org.tilewright.overlays.internal.worlds.WorldFollower;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.properties.Topics;
import org.tilewright.tools.internal.properties.WorldSheets;
import org.tilewright.tools.internal.worlds.WorldEdits;

/** Shows all maps of a world on one canvas, where they are dragged into place. */
public final class WorldEditor extends AssetEditor<World, AssetDocument<World>> {
    private final Documents documents = Services.get(Documents.class);
    private final TileCache cache = Services.get(TileCache.class);
    private Optional<WorldArranging> arranging = Optional.empty();
    private Optional<Topics> topics = Optional.empty();
    private Optional<MapCanvas> canvas = Optional.empty();

    public WorldEditor() {
        super(AssetKind.WORLD);
    }

    @Override
    public Optional<Topics> topics() {
        return topics;
    }

    @Override
    public void setFocus() {
        canvas.ifPresentOrElse(shown -> shown.control().setFocus(), super::setFocus);
    }

    /** Maps are added to the world. */
    @Override
    public boolean takes(List<Path> files) {
        boolean maps = arranging.isPresent() && files.stream().allMatch(documents::isNamedAsMap);
        if (maps) {
            add(files);
        }
        return maps;
    }

    void select(Path map) {
        whenLoaded(document -> arranging.ifPresent(world -> world.select(
                world.layout().placeOf(map).map(entry -> entry.map().path()))));
    }

    @Override
    protected AssetDocument<World> open(AssetFiles files, Path path, Owner owner) throws ProblemException {
        return files.openWorld(path, owner);
    }

    @Override
    protected Consumer<Composite> prepare(AssetDocument<World> opened, Display display) throws ProblemException {
        WorldLayout layout = documents.worlds().load(opened.file());
        return parent -> show(parent, opened, layout);
    }

    private void show(Composite parent, AssetDocument<World> opened, WorldLayout layout) {
        Composite body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
        Composite bar = Widgets.strip(body, 4);
        GridLayoutFactory.swtDefaults().numColumns(4).applyTo(bar);
        Composite frame = new Composite(body, SWT.NONE);
        frame.setLayout(new FillLayout());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);

        EditSession session = new EditSession(opened.accelerator(), new Tools());
        Scene nothing = Scene.of(session.map(), cache.images(none -> {}), new SwtLettering(parent.getDisplay()));
        MapCanvas shown = new MapCanvas(frame, session, nothing, Overlays.Choice.FOR_WORLD);
        MapStage stage = shown.stage();
        WorldArranging world = new WorldArranging(stage, opened, layout);
        stage.world().setPointer(world);
        shown.onDoubleClick(() -> parent.getDisplay().asyncExec(this::openSelected));
        Topics own = topicsOf(world, opened);
        canvas = Optional.of(shown);
        arranging = Optional.of(world);
        topics = Optional.of(own);
        fillBar(bar, world);

        Map<String, Runnable> keys = new HashMap<>(PartHandlers.zooming(
                in -> stage.pointer().zoomBy(in ? 1 : -1), () -> stage.pointer().zoomTo(1), stage.viewport()::fit));
        keys.put(IWorkbenchCommandConstants.EDIT_DELETE, world::removeSelected);
        Widgets.own(
                body,
                PartHandlers.activate(getSite(), keys),
                WorldFollower.of(stage, MapWorld.loaderFor(parent.getDisplay()), world),
                () -> {
                    canvas = Optional.empty();
                    arranging = Optional.empty();
                    topics = Optional.empty();
                    session.close();
                });
    }

    private Topics topicsOf(WorldArranging world, AssetDocument<World> opened) {
        Supplier<WorldSheets> sheets =
                () -> new WorldSheets(world.layout(), documents.projects().projectFor(opened.file()), opened::edit);
        Topics own = new Topics()
                .add("World", () -> true, () -> sheets.get().ofWorld())
                .add(
                        "Map",
                        () -> world.selected().isPresent(),
                        () -> sheets.get().of(world.selected().orElseThrow().entry()));
        AtomicReference<Optional<Neighbour>> selected = new AtomicReference<>(Optional.empty());
        world.onChange(() -> {
            if (world.selected().equals(selected.getAndSet(world.selected()))) {
                own.changed();
            } else {
                own.turnTo("Map");
            }
        });
        return own;
    }

    private void fillBar(Composite bar, WorldArranging world) {
        Widgets.button(
                bar,
                SWT.PUSH,
                "&Add Maps…",
                () -> add(
                        MapDialogs.askForFiles(bar.getShell(), "Add Maps", AssetKind.MAP, Optional.of(path()), true)));
        List<Button> forSelected = List.of(
                Widgets.button(bar, SWT.PUSH, "Ope&n", this::openSelected),
                Widgets.button(bar, SWT.PUSH, "&Remove", world::removeSelected));
        Label hint = new Label(bar, SWT.RIGHT);
        Widgets.stretch(hint, 40);
        Runnable update = () -> {
            forSelected.forEach(button -> button.setEnabled(world.selected().isPresent()));
            hint.setText(
                    world.layout().maps().isEmpty()
                            ? "Add maps, or drop them here"
                            : "Drag to move (Ctrl: freely). Double-click to open");
        };
        update.run();
        world.onChange(update);
    }

    private void add(List<Path> files) {
        files.stream()
                .findFirst()
                .flatMap(first -> Waiting.forResult("Cannot Add Map", first, () -> {
                    List<World.PlacedMap> entries = new ArrayList<>();
                    for (Path file : files) {
                        if (!(documents.assets().peek(file) instanceof TileMap map)) {
                            throw new ProblemException(file, 0, "This is not a map");
                        }
                        entries.add(WorldEdits.entryFor(Documents.locate(file), map));
                    }
                    return entries;
                }))
                .ifPresent(entries -> arranging.ifPresent(world -> world.add(entries)));
        setFocus();
    }

    private void openSelected() {
        arranging
                .flatMap(WorldArranging::selected)
                .ifPresent(map -> MapEditors.open(getSite().getPage(), map.file()));
    }
}
