package org.tilewright.tools.internal.maps;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.MapObject;
import org.tilewright.model.Orientation;
import org.tilewright.model.Shape;
import org.tilewright.model.Shift;
import org.tilewright.model.Template;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Axes;
import org.tilewright.render.internal.Lattice;
import org.tilewright.render.internal.ObjectAnchors;

/** Finds the cells under the objects of one layer, and moves objects by cells. */
public final class ObjectPlaces {
    /** Pixels by which an outline is drawn in, so that it does not count for a cell that it only touches. */
    private static final double HAIR = 1e-3;

    private final TileMap map;
    private final Lattice lattice;
    private final LayerInfo layer;

    /** {@code layer} has its groups' offsets applied. */
    public ObjectPlaces(TileMap map, LayerInfo layer) {
        this.map = map;
        this.layer = layer;
        lattice = Lattice.of(map.grid());
    }

    /** How far something moves on the screen, if it goes with cell 0,0 of one grid to a cell of another. */
    static PixelPoint screenStep(Grid from, Grid to, Shift shift) {
        PixelPoint start = Lattice.of(from).cornerOf(0, 0);
        return Lattice.of(to).cornerOf(shift.x(0, 0), shift.y(0, 0)).plus(-start.x(), -start.y());
    }

    /** The move by whole cells that is nearest to one on the screen. */
    static Shift nearestShift(Grid grid, PixelPoint onScreen) {
        Projection projection = new Projection(grid, 0, 0);
        PixelPoint centre = projection.pixelsOf(new TileRect(0, 0, 1, 1)).centre();
        return Shift.between(
                grid, new TilePoint(0, 0), projection.cellAt(centre.x() + onScreen.x(), centre.y() + onScreen.y()));
    }

    /** As {@link #screenStep}, in the pixels that objects are placed by. */
    public static PixelPoint objectStep(Grid from, Grid to, Shift shift) {
        if (from.isStaggered()) {
            return screenStep(from, to, shift);
        }
        PixelPoint cell = cellOf(from);
        return new PixelPoint(cell.x() * shift.across(), cell.y() * shift.down());
    }

    /** The size of a cell, as objects measure it. */
    public static PixelPoint cellOf(Grid grid) {
        return new PixelPoint(
                grid.orientation() == Orientation.ISOMETRIC ? grid.tileHeight() : grid.tileWidth(), grid.tileHeight());
    }

    /** Any move on the screen, as objects measure it. */
    static PixelPoint objectStep(Grid grid, PixelPoint onScreen) {
        return Axes.ofObjectsOn(grid).ownStepOf(onScreen);
    }

    public static MapObject moved(MapObject object, PixelPoint step) {
        MapObject.Pose pose = object.pose();
        return object.withPose(pose.at(sum(pose.x(), step.x()), sum(pose.y(), step.y())));
    }

    static Layer moved(Layer layer, PixelPoint step) {
        LayerInfo info = layer.info();
        return layer.withInfo(info.withOffset(sum(info.offsetX(), step.x()), sum(info.offsetY(), step.y())));
    }

    /** In decimals, so that a file's 10.1 does not become 42.099999999999994. */
    public static double sum(double place, double step) {
        return step == 0
                ? place
                : BigDecimal.valueOf(place).add(BigDecimal.valueOf(step)).doubleValue();
    }

    public TilePoint middleOf(MapObject object) {
        return cellAt(PixelRect.around(cornersOf(object)).centre());
    }

    /** A rectangle around the cells that it lies on. */
    public TileRect cellsOf(MapObject object) {
        List<PixelPoint> corners = cornersOf(object);
        PixelPoint centre = PixelRect.around(corners).centre();
        return corners.stream()
                .map(corner -> cellAt(corner.plus(
                        HAIR * Math.signum(centre.x() - corner.x()), HAIR * Math.signum(centre.y() - corner.y()))))
                .map(cell -> new TileRect(cell.x(), cell.y(), 1, 1))
                .reduce(TileRect.NONE, TileRect::union);
    }

    private TilePoint cellAt(PixelPoint place) {
        return lattice.cellAt(place.x() + layer.offsetX(), place.y() + layer.offsetY());
    }

    private List<PixelPoint> cornersOf(MapObject own) {
        Template template = map.templateOf(own);
        MapObject object = template == null
                ? own
                : own.detachedFrom(template.object(), template.object().tile());
        MapObject.Pose pose = object.pose();
        PixelPoint anchor = lattice.pointOf(pose.x(), pose.y());
        PixelRect box = new PixelRect(0, 0, pose.width(), pose.height());
        Stream<PixelPoint> corners;
        if (object.tile() != Cell.EMPTY) {
            Tileset tileset = template == null || own.owns(MapObject.Trait.TILE)
                    ? map.tileset(Cell.slot(object.tile()))
                    : template.tileset() == null ? null : template.tileset().tileset();
            PixelPoint share = ObjectAnchors.shareOf(map.grid(), tileset);
            corners =
                    box
                            .moved(anchor.x() - share.x() * box.width(), anchor.y() - share.y() * box.height())
                            .vertices()
                            .stream();
        } else {
            List<PixelPoint> points = object.shape() instanceof Shape.Outline outline
                            && !outline.vertices().isEmpty()
                    ? outline.vertices().stream()
                            .map(vertex -> new PixelPoint(vertex.x(), vertex.y()))
                            .toList()
                    : box.vertices();
            corners = points.stream().map(point -> lattice.pointOf(pose.x() + point.x(), pose.y() + point.y()));
        }
        return corners.map(corner -> corner.turned(pose.rotation(), anchor)).toList();
    }
}
