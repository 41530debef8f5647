package org.tilewright.tools.internal.properties;

import java.util.List;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.MapInfo;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.model.TileMap;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.MapLimits;
import org.tilewright.tools.internal.maps.MapProperties;

/** The properties of a map. */
final class MapSheet {
    private static final int MOST = MapLimits.TILE_SIDE;

    private MapSheet() {}

    static PropertySheet of(EditSession session, Surroundings around) {
        TileMap map = session.map();
        CustomRows<MapInfo> custom = new CustomRows<>(
                around,
                new Things<>(
                        List.of(map.info()),
                        (step, change) ->
                                session.edit(step, edit -> edit.change(now -> now.withInfo(change.apply(now.info()))))),
                info -> Lineage.of(info.custom()),
                MapInfo::withCustom);
        Attributes<MapProperties> rows = new Attributes<>(new Things<>(
                List.of(MapProperties.of(map)),
                (step, change) -> session.edit(
                        step,
                        edit -> edit.change(
                                now -> change.apply(MapProperties.of(now)).applyTo(now)))));
        Grid grid = map.grid();
        rows.add(custom.classRow("map"));
        rows.fixed("Size", all -> grid.infinite() ? "Infinite" : grid.width() + " × " + grid.height())
                .noted("The Map menu changes it");
        rows.whole(
                "Tile width",
                1,
                MOST,
                all -> all.grid().tileWidth(),
                (all, width) -> all.withTileSize(width, all.grid().tileHeight()));
        rows.whole(
                "Tile height",
                1,
                MOST,
                all -> all.grid().tileHeight(),
                (all, height) -> all.withTileSize(all.grid().tileWidth(), height));
        rows.choice("Orientation", Orientation.class, all -> all.grid().orientation(), MapProperties::withOrientation);
        addShape(rows, grid);
        rows.choice("Render order", RenderOrder.class, all -> all.grid().renderOrder(), MapProperties::withRenderOrder);
        rows.colour("Background", 0, MapProperties::background, MapProperties::withBackground);
        rows.decimal(
                        "Parallax X",
                        MapProperties::parallaxOriginX,
                        (all, x) -> all.withParallaxOrigin(x, all.parallaxOriginY()))
                .noted("The parallax origin, in pixels");
        rows.decimal(
                        "Parallax Y",
                        MapProperties::parallaxOriginY,
                        (all, y) -> all.withParallaxOrigin(all.parallaxOriginX(), y))
                .noted("The parallax origin, in pixels");
        rows.choice(
                "Encoding",
                List.of(CellEncoding.values()),
                MapProperties::nameOf,
                MapProperties::encoding,
                MapProperties::withEncoding);
        return PropertySheet.of("Map", rows.rows(), custom);
    }

    /** What only some orientations have. */
    private static void addShape(Attributes<MapProperties> rows, Grid grid) {
        Grid.Stagger now = grid.stagger();
        if (grid.isStaggered()) {
            rows.either(
                    "Stagger axis",
                    "Y (rows)",
                    "X (columns)",
                    all -> now.columns(),
                    (all, columns) -> all.withStagger(new Grid.Stagger(columns, now.even(), now.hexSide())));
            rows.either(
                    "Stagger index",
                    "Odd",
                    "Even",
                    all -> now.even(),
                    (all, even) -> all.withStagger(new Grid.Stagger(now.columns(), even, now.hexSide())));
        }
        if (grid.orientation() == Orientation.HEXAGONAL) {
            rows.whole(
                    "Hex side",
                    0,
                    MOST,
                    all -> now.hexSide(),
                    (all, side) -> all.withStagger(new Grid.Stagger(now.columns(), now.even(), side)));
        }
        if (grid.orientation() == Orientation.OBLIQUE) {
            rows.whole(
                    "Skew X",
                    -MOST,
                    MOST,
                    all -> grid.skewX(),
                    (all, x) -> all.withSkew(x, all.grid().skewY()));
            rows.whole(
                    "Skew Y",
                    -MOST,
                    MOST,
                    all -> grid.skewY(),
                    (all, y) -> all.withSkew(all.grid().skewX(), y));
        }
    }
}
