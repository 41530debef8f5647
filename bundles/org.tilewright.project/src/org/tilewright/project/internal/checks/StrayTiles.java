package org.tilewright.project.internal.checks;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.AnimationFrame;
import org.tilewright.model.Cell;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Region;
import org.tilewright.model.Template;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tileset;
import org.tilewright.project.Inspection;
import org.tilewright.project.MapCheck;
import org.tilewright.project.Place;

/** Tiles that their tileset does not have, in cells, objects and animations. */
@Component(service = MapCheck.class)
public final class StrayTiles implements MapCheck {
    @Override
    public String id() {
        return "tile-beyond-tileset";
    }

    @Override
    public void check(Inspection inspection) {

        if (inspection.asset() instanceof Tileset tileset) {
            checkFrames(inspection, tileset, Place.WHOLE);
        } else if (inspection.asset() instanceof Template template && template.tileset() != null) {
            TileMap holder = new TileMap(Grid.orthogonal(0, 0, 1, 1), List.of(template.tileset()), List.of());
            checkTile(inspection, holder, template.object().tile(), () -> Place.WHOLE);
        } else if (inspection.asset() instanceof TileMap map) {
            map.tilesets().stream()
                    .filter(slot -> slot.link() == null)
                    .forEach(slot -> checkFrames(inspection, slot.tileset(), Contents.placeOf(slot)));
            for (Layer layer : map.allLayers()) {
                if (layer instanceof TileLayer tiles) {
                    checkCells((Visit) inspection, map, tiles);
                } else if (layer instanceof ObjectLayer objects) {
                    objects.objects()
                            .forEach(
                                    object -> checkTile(inspection, map, object.tile(), () -> Place.of(layer, object)));
                }
            }
        }
    }

    private static void checkCells(Visit visit, TileMap map, TileLayer layer) {
        Region stray = visit.scanOf(layer).run(map, layer, cell -> !map.accepts(cell), (x, y, cell) -> true);
        long more = stray.cellCount() - 1;
        CellScan.firstOf(stray, 1)
                .forEach(cell -> visit.report(
                        Place.of(layer).at(cell.x(), cell.y()),
                        causeOf(map, layer.cells().get(cell.x(), cell.y()))
                                + (more == 0
                                        ? ""
                                        : ", and " + more + " more of the layer's cells have no tile either")));
    }

    private static void checkTile(Inspection inspection, TileMap map, long tile, Supplier<Place> place) {
        if (!map.accepts(tile)) {
            inspection.report(place.get(), causeOf(map, tile));
        }
    }

    private static void checkFrames(Inspection inspection, Tileset tileset, Place place) {
        tileset.tileInfos()
                .forEach((id, tile) -> tile.animation().stream()
                        .map(AnimationFrame::tileId)
                        .filter(frame -> !tileset.tiles().contains(frame))
                        .distinct()
                        .forEach(frame -> inspection.report(
                                place.within("tile " + id, ""),
                                "The animation shows tile " + frame + ", which the tileset does not have")));
    }

    private static String causeOf(TileMap map, long cell) {
        return "Tileset \""
                + Objects.requireNonNull(map.tileset(Cell.slot(cell))).name() + "\" has no tile " + Cell.tileId(cell);
    }
}
