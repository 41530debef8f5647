package org.tilewright.render.internal.view;

import org.tilewright.model.LayerInfo;
import org.tilewright.model.TileMap;
import org.tilewright.render.Camera;

/** How far layers lag behind the view. All are in their own places when the view's centre is at the map's parallax origin. */
public record Parallax(double factorX, double factorY, double originX, double originY) {
    /** {@code layer} must have its groups' values applied. */
    public static Parallax of(TileMap map, LayerInfo layer) {
        return new Parallax(
                layer.parallaxX(),
                layer.parallaxY(),
                map.info().parallaxOriginX(),
                map.info().parallaxOriginY());
    }

    /** The camera that sees such layers where they belong. It too moves by whole pixels. */
    public Camera applyTo(Camera camera) {
        return factorX == 1 && factorY == 1
                ? camera
                : new Camera(
                        camera.zoom(),
                        camera.left()
                                - Math.round((1 - factorX)
                                        * (camera.left() + camera.width() / 2.0 - originX * camera.zoom())),
                        camera.top()
                                - Math.round((1 - factorY)
                                        * (camera.top() + camera.height() / 2.0 - originY * camera.zoom())),
                        camera.width(),
                        camera.height());
    }

    /** The layer with its present lag as part of its offset. */
    public static LayerInfo fixed(TileMap map, LayerInfo layer, Camera camera) {
        Camera own = of(map, layer).applyTo(camera);
        return layer.withOffset(
                layer.offsetX() + (camera.left() - own.left()) / camera.zoom(),
                layer.offsetY() + (camera.top() - own.top()) / camera.zoom());
    }
}
