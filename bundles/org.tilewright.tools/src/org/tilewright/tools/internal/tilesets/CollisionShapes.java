package org.tilewright.tools.internal.tilesets;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.tilewright.model.Cell;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CustomData;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetInfo;
import org.tilewright.model.TilesetSlot;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.objects.InsertTemplateTool;
import org.tilewright.tools.internal.objects.InsertTextTool;
import org.tilewright.tools.internal.objects.InsertTileTool;
import org.tilewright.tools.internal.objects.ObjectTool;

/**
 * One tile under its collision shapes, as a map that the object tools can edit. Each step there becomes a step of the
 * tileset, whose history is the only one. Owner only.
 */
public final class CollisionShapes implements AutoCloseable {
    /** Tiled gives the shapes' layer this id. */
    private static final int USUAL_LAYER = 2;

    private static final int PICTURE_LAYER = Integer.MAX_VALUE - 1;
    private static final ObjectLayer NONE = new ObjectLayer(LayerInfo.named(USUAL_LAYER, ""), List.of(), 0, true);

    private final EditedTileset subject;
    private final EditSession session;
    private final List<Subscription> subscriptions;
    private int tileId;
    private boolean copying;

    public CollisionShapes(EditedTileset subject, int tileId, Function<TileMap, EditSession> sessions) {
        this.subject = subject;
        this.tileId = tileId;
        session = sessions.apply(mapOfTile());
        session.layers().select(shapesIn(session.map()).id());
        session.proposals().require(CollisionShapes::requireOnlyShapes);
        subscriptions = List.of(
                session.accelerator().onChange(change -> copy(this::toTileset)),
                subject.onChange(() -> copy(this::fromTileset)));
    }

    /** Text, tile objects and templates have no place among collision shapes. */
    public static boolean isFor(Tool tool) {
        return tool instanceof ObjectTool
                && !(tool instanceof InsertTextTool)
                && !(tool instanceof InsertTileTool)
                && !(tool instanceof InsertTemplateTool);
    }

    public EditSession session() {
        return session;
    }

    public void show(int id) {
        if (id != tileId) {
            session.cancel();
            session.objects().select(Set.of());
            tileId = id;
            copy(this::fromTileset);
        }
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
        session.close();
        session.accelerator().close();
    }

    private void copy(Runnable oneWay) {
        if (!copying) {
            copying = true;
            try {
                oneWay.run();
            } finally {
                copying = false;
            }
        }
    }

    private void toTileset() {
        TileMap map = session.map();
        ObjectLayer shapes = shapesIn(map);
        boolean blank = shapes.objects().isEmpty() && shapes.info().custom().equals(CustomData.NONE);
        subject.edit(
                session.accelerator().history().undoName().orElse("Change Collision Shapes"),
                tileset -> TilesetEdits.withTiles(
                        tileset, Set.of(tileId), tile -> tile.withCollision(blank ? null : shapes)));
    }

    private void fromTileset() {
        TileMap next = mapOfTile();
        session.accelerator().amend(old -> next);
        session.layers().select(shapesIn(next).id());
    }

    private TileMap mapOfTile() {
        Tileset tileset = subject.tileset();
        ImageRegion picture = tileset.tiles().picture(tileId);
        TilesetInfo.EditingGrid editing = tileset.info().grid();
        Grid grid = editing != null && editing.isometric()
                ? new Grid(
                        Orientation.ISOMETRIC,
                        RenderOrder.RIGHT_DOWN,
                        1,
                        1,
                        false,
                        Math.max(1, editing.width()),
                        Math.max(1, editing.height()),
                        Grid.Stagger.USUAL,
                        0,
                        0)
                : Grid.orthogonal(
                        1,
                        1,
                        picture == null ? 1 : Math.max(1, picture.width()),
                        picture == null ? 1 : Math.max(1, picture.height()));
        CellGrid cells = CellGrid.empty(CellGrid.DEFAULT_CHUNK_SIZE).toBuilder()
                .write(grid.area(), new long[] {picture == null ? Cell.EMPTY : Cell.of(1, tileId)})
                .build();
        // Shapes are measured from the picture, wherever its tileset's offset has that drawn in maps.
        TilesetInfo.Drawing drawing = tileset.info().drawing();
        LayerInfo under = LayerInfo.named(PICTURE_LAYER, "Tile")
                .withLocked(true)
                .withOffset(-drawing.offsetX(), -drawing.offsetY());
        return new TileMap(
                grid,
                MapInfo.USUAL,
                List.of(new TilesetSlot(1, tileset, null, 1)),
                tileset.templates(),
                List.of(
                        new TileLayer(under, grid.area(), cells),
                        Objects.requireNonNullElse(tileset.infoOf(tileId).collision(), NONE)));
    }

    private static ObjectLayer shapesIn(TileMap map) {
        return (ObjectLayer) map.layers().get(1);
    }

    private static void requireOnlyShapes(TileMap map) {
        if (map.layers().size() != 2
                || shapesIn(map).objects().stream()
                        .anyMatch(shape -> shape.tile() != Cell.EMPTY
                                || (shape.instance() != null
                                        && !map.tilesets()
                                                .get(0)
                                                .tileset()
                                                .templates()
                                                .containsKey(shape.instance()
                                                        .template()
                                                        .path())))) {
            throw new IllegalArgumentException("Collision shapes are plain shapes, in one layer");
        }
    }
}
