package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.MapObject;
import org.tilewright.model.Orientation;
import org.tilewright.model.Shape;
import org.tilewright.model.TilePoint;
import org.tilewright.model.Tileset;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.internal.ObjectAnchors;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.stamps.TilesetMatch;

/** Places the stamp's first tile as an object, centred on the pointer. */
@Component(service = Tool.class)
public final class InsertTileTool extends DrawingTool {
    public InsertTileTool() {
        super("insertTile", "Insert Tile", 670);
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return super.refusal(session)
                .or(() -> Optional.of("Pick a tile in the Tilesets view")
                        .filter(text -> tileOf(session.stamp()) == Cell.EMPTY));
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        Stamp stamp = session.stamp();
        long tile = tileOf(stamp);
        Grid grid = session.map().grid();
        Tileset tileset =
                TilesetMatch.withAll(stamp.newTilesets(), session.map()).tileset(Cell.slot(tile));
        ImageRegion picture = tileset == null ? null : tileset.tiles().picture(Cell.tileId(tile));
        double width = picture == null ? grid.tileWidth() : picture.width();
        double height = picture == null ? grid.tileHeight() : picture.height();
        PixelPoint share = ObjectAnchors.shareOf(grid, tileset);
        PixelPoint place =
                snapped(session, session.place().plus((share.x() - 0.5) * width, (share.y() - 0.5) * height));
        MapObject object =
                MapObject.of(new MapObject.Pose(place.x(), place.y(), width, height, 0), Shape.Plain.RECTANGLE, tile);
        return Optional.of(new Plan(
                "Add Tile Object",
                Plan.Showing.RESULT,
                adding(session, stamp::addTilesetsTo, List.of(turnedForDiagonal(session, object)))));
    }

    @Override
    public Sketch sketch(EditSession session, Sight sight) {
        return Sketch.NONE;
    }

    private static long tileOf(Stamp stamp) {
        return stamp.get(0, 0);
    }

    /** Objects turn by their rotation, so a stamp that is turned becomes one that is only flipped. */
    private static MapObject turnedForDiagonal(EditSession session, MapObject object) {
        long tile = object.tile();
        boolean diagonal = (tile & Cell.FLIP_DIAGONAL) != 0;
        boolean hexagonal = session.map().grid().orientation() == Orientation.HEXAGONAL;
        double degrees = hexagonal ? (diagonal ? 60 : 0) + ((tile & Cell.TURN_120) == 0 ? 0 : 120) : diagonal ? 90 : 0;
        long flips = !diagonal || hexagonal
                ? tile & (Cell.FLIP_HORIZONTAL | Cell.FLIP_VERTICAL)
                : ((tile & Cell.FLIP_VERTICAL) == 0 ? 0 : Cell.FLIP_HORIZONTAL)
                        | ((tile & Cell.FLIP_HORIZONTAL) == 0 ? Cell.FLIP_VERTICAL : 0);
        MapObject.Pose pose = object.pose();
        PixelPoint place = degrees == 0
                ? new PixelPoint(pose.x(), pose.y())
                : snapped(
                        session,
                        placesOf(session)
                                .pointOf(new PixelPoint(pose.x(), pose.y()))
                                .turned(degrees, session.place()));
        return object.withTile(Cell.withoutFlags(tile) | flips)
                .withPose(pose.at(place.x(), place.y()).turnedTo(degrees));
    }
}
