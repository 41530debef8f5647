package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.tilesets.internal.PalettePane;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.overlays.MapStage;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.rules.internal.terrain.TerrainEditing;
import org.tilewright.tools.internal.tilesets.CollisionShapes;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.Thumbnails;

/** The body of a tileset editor: a palette, and beside it the {@link Section}s, the collision shapes or the terrains. */
final class TilesetPanel {
    private static final int SIDE_POINTS = 380;
    private static final int COLLISION = 1;
    private static final int TERRAINS = 2;

    private final EditedTileset subject;
    private final PalettePane pane;
    private final ImagesSection imagesSection;
    private final List<Section> sections = new ArrayList<>();
    private final CTabFolder tabs;
    private final CollisionPane collision;
    private final TerrainPane terrains;
    private final Consumer<Set<Integer>> onChange;
    private TileImages images;
    private Set<Integer> chosen;
    private Tileset shown;

    /** It follows the subject and the image files until it is disposed. {@code onChange} hears the chosen tiles. */
    TilesetPanel(
            Composite parent,
            EditedTileset subject,
            TileImages firstImages,
            CollisionShapes shapes,
            TerrainEditing editing,
            Runnable onTerrain,
            Consumer<Set<Integer>> onChange) {
        this.subject = subject;
        this.onChange = onChange;
        images = firstImages;
        shown = subject.tileset();
        Composite body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(body);
        pane = new PalettePane(body);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(SIDE_POINTS / 2, 40)
                .applyTo(pane.control());
        GridDataFactory.fillDefaults().applyTo(new Label(body, SWT.SEPARATOR | SWT.VERTICAL));
        tabs = new CTabFolder(body, SWT.FLAT);
        ScrolledComposite scroller = new ScrolledComposite(tabs, SWT.V_SCROLL);
        collision = new CollisionPane(tabs, shapes);
        addTab("Details", scroller);
        addTab("Coll&ision", collision.control());
        terrains = new TerrainPane(tabs, editing, pane.canvas(), () -> {
            show();
            onTerrain.run();
        });
        addTab("Te&rrains", terrains.control());
        tabs.setSelection(0);
        Composite side = Widgets.grid(scroller);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(10, 6)
                .margins(12, 10)
                .applyTo(side);
        sections.add(new TilesetSection(side, subject));
        imagesSection = new ImagesSection(side, subject);
        sections.add(imagesSection);
        if (subject.tileset().info().sheet() != null) {
            sections.add(new GridSection(side, subject));
        }
        sections.add(new TileSection(side, subject));
        sections.add(new AnimationSection(side, subject, this::choose));
        Tiles tiles = subject.tileset().tiles();
        chosen = tiles.count() == 0 ? Set.of() : Set.of(tiles.idAt(0));
        show();
        Point needed = side.computeSize(SWT.DEFAULT, SWT.DEFAULT);
        scroller.setContent(side);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinHeight(needed.y);
        GridDataFactory.fillDefaults().hint(Math.max(SIDE_POINTS, needed.x), 40).applyTo(tabs);
        tabs.addListener(SWT.Selection, event -> {
            // The shapes need more room than the fields.
            ((GridData) tabs.getLayoutData()).grabExcessHorizontalSpace = tabs.getSelectionIndex() == COLLISION;
            body.layout();
            update();
            if (tabs.getSelectionIndex() == TERRAINS) {
                onTerrain.run();
            }
        });

        pane.canvas()
                .onPick(ids -> choose(sections.stream().anyMatch(section -> section.takesPick(ids)) ? chosen : ids));
        Display display = body.getDisplay();
        Widgets.own(
                body,
                subject.onChange(this::followEdit),
                images.follow(
                        next -> display.asyncExec(() -> {
                            if (!body.isDisposed()) {
                                images = next;
                                update();
                            }
                        }),
                        shownAsMissing -> {}));
    }

    void showTerrains() {
        tabs.setSelection(TERRAINS);
        tabs.notifyListeners(SWT.Selection, new Event());
    }

    void setFocus() {
        pane.canvas().control().setFocus();
    }

    Optional<MapStage> collisionStage() {
        return collision.stage();
    }

    TileImages images() {
        return images;
    }

    Set<Integer> chosen() {
        return chosen;
    }

    PalettePane pane() {
        return pane;
    }

    /** Returns false unless the tileset is a collection. */
    boolean takesImages(List<Path> files) {
        boolean collection = subject.tileset().tiles() instanceof Tiles.Collection;
        if (collection) {
            imagesSection.add(files);
        }
        return collection;
    }

    void choose(Set<Integer> ids) {
        chosen = ids;
        update();
    }

    private void addTab(String title, Control content) {
        CTabItem tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(title);
        tab.setControl(content);
    }

    /** An undo shows the tile that it changes. */
    private void followEdit() {
        Tileset before = shown;
        shown = subject.tileset();
        Set<Integer> changed = Stream.of(before, shown)
                .flatMap(each -> each.tileInfos().keySet().stream())
                .filter(id -> !before.infoOf(id).equals(shown.infoOf(id)))
                .collect(Collectors.toSet());
        choose(changed.size() == 1 && !chosen.containsAll(changed) ? changed : chosen);
    }

    private void update() {
        show();
        onChange.accept(chosen);
    }

    private void show() {
        Thumbnails art = new Thumbnails(subject.tileset(), images);
        chosen = chosen.stream().filter(art.tileset().tiles()::contains).collect(Collectors.toSet());
        pane.show(Optional.of(art));
        if (!chosen.equals(pane.canvas().chosen())) {
            pane.canvas().choose(chosen);
        }
        sections.forEach(section -> section.show(art, chosen));
        collision.show(tabs.getSelectionIndex() == COLLISION, chosen, images);
        terrains.show(tabs.getSelectionIndex() == TERRAINS, art);
    }
}
