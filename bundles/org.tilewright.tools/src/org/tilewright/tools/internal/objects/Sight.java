package org.tilewright.tools.internal.objects;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.model.Grid;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Axes;
import org.tilewright.render.internal.PlacedObjects;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.Parallax;

/**
 * A map's objects as one canvas shows them. Finding those at a place costs no more for many objects than for few.
 *
 * @param displayScale the device pixels in a point
 */
public record Sight(Scene scene, Camera camera, double displayScale) {
    /** How near the pointer has to come to a line, in points. */
    private static final double LINE_REACH = 5;

    public Grid grid() {
        return scene.map().grid();
    }

    /** The map's pixels in a length on the screen. */
    double pixelsIn(double points) {
        return points * displayScale / camera.zoom();
    }

    /** Those that can be picked at a place, the top one first. */
    public List<Seen> at(PixelPoint place) {
        double reach = pixelsIn(LINE_REACH);
        List<Seen> found =
                new ArrayList<>(pickable(PixelRect.around(List.of(place)).grownBy(reach))
                        .filter(seen -> seen.isAt(place, reach))
                        .toList());
        Collections.reverse(found);
        return found;
    }

    /** Those that can be picked and have a part of their outline in the area. */
    List<Seen> touching(PixelRect area) {
        return pickable(area).filter(seen -> seen.touches(area)).toList();
    }

    /** All that are in view, from the bottom, unless one layer has more than {@code most} there. */
    public List<Seen> inView(int most) {
        return layers().flatMap(layer -> in(layer, camera.visibleArea(), most)).toList();
    }

    /** Hidden ones too, from the bottom layer up. */
    public List<Seen> find(Collection<Integer> ids) {
        return ObjectEdits.layersOf(scene.map()).stream()
                .flatMap(layer -> {
                    PlacedObjects objects = scene.objectsOf(layer.id());
                    PixelPoint offset = offsetOf(layer.info());
                    return ids.stream()
                            .flatMap(id -> objects.find(id).stream())
                            .map(object -> new Seen(object, layer.info(), offset));
                })
                .toList();
    }

    /** {@code layer} has its groups' values applied. */
    PixelPoint offsetOf(LayerInfo layer) {
        LayerInfo fixed = Parallax.fixed(scene.map(), layer, camera);
        return new PixelPoint(fixed.offsetX(), fixed.offsetY());
    }

    /** Those that the objects of a layer with this offset are placed by. */
    Axes placesOf(PixelPoint offset) {
        Axes axes = Axes.ofObjectsOn(grid());
        return axes.from(axes.origin().plus(offset.x(), offset.y()));
    }

    private Stream<Seen> pickable(PixelRect area) {
        return layers().filter(layer -> !layer.locked()).flatMap(layer -> in(layer, area, Integer.MAX_VALUE));
    }

    private Stream<LayerInfo> layers() {
        return scene.layers().stream().filter(ObjectLayer.class::isInstance).map(Layer::info);
    }

    private Stream<Seen> in(LayerInfo layer, PixelRect area, int most) {
        PixelPoint offset = offsetOf(layer);
        return scene.objectsOf(layer.id()).in(area.moved(-offset.x(), -offset.y()), most).orElse(List.of()).stream()
                .map(object -> new Seen(object, layer, offset));
    }
}
