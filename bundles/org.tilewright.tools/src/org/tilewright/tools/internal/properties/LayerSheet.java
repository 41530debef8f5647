package org.tilewright.tools.internal.properties;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilewright.model.BlendMode;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.ObjectLayer;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.maps.LayerProperties;

/** The properties of layers. What only one kind of layer has is shown if all are of that kind. */
final class LayerSheet {
    private LayerSheet() {}

    /** The map must have each of the layers, and there must be one at least. */
    static PropertySheet of(EditSession session, List<Integer> ids, Surroundings around) {
        Things<Layer> layers = new Things<>(
                ids.stream().map(session.map()::layer).toList(),
                (step, change) -> session.edit(
                        step,
                        edit -> edit.change(map ->
                                map.withEachLayer(layer -> ids.contains(layer.id()) ? change.apply(layer) : layer))));
        Things<LayerInfo> infos = layers.parts(Layer::info, Layer::withInfo);
        CustomRows<LayerInfo> custom =
                new CustomRows<>(around, infos, info -> Lineage.of(info.custom()), LayerInfo::withCustom);
        Attributes<LayerInfo> rows = new Attributes<>(infos);
        rows.text(
                "Name",
                Row.Editor.LINE,
                LayerInfo::name,
                (info, name) -> info.withName(Texts.freeName(name, taken -> false)));
        rows.add(custom.classRow("layer"));
        rows.check("Visible", LayerInfo::visible, LayerInfo::withVisible);
        rows.check("Locked", LayerInfo::locked, LayerInfo::withLocked);
        rows.percent("Opacity", LayerInfo::opacity, LayerInfo::withOpacity);
        rows.colour("Tint", LayerInfo.NO_TINT, LayerInfo::tint, (info, tint) -> mixed(info, tint, info.blend()));
        rows.choice("Blend mode", BlendMode.class, LayerInfo::blend, (info, blend) -> mixed(info, info.tint(), blend));
        rows.decimal("Offset X", LayerInfo::offsetX, (info, x) -> info.withOffset(x, info.offsetY()));
        rows.decimal("Offset Y", LayerInfo::offsetY, (info, y) -> info.withOffset(info.offsetX(), y));
        rows.decimal("Parallax X", LayerInfo::parallaxX, (info, x) -> info.withParallax(x, info.parallaxY()));
        rows.decimal("Parallax Y", LayerInfo::parallaxY, (info, y) -> info.withParallax(info.parallaxX(), y));
        allOf(layers, ObjectLayer.class)
                .ifPresent(objects -> objectRows(objects).forEach(rows::add));
        allOf(layers, ImageLayer.class)
                .ifPresent(images -> imageRows(images, around.folder()).forEach(rows::add));
        return PropertySheet.of(ids.size() == 1 ? "Layer" : Texts.counted(ids.size(), "layer"), rows.rows(), custom);
    }

    private static List<Row> objectRows(Things<ObjectLayer> layers) {
        Attributes<ObjectLayer> rows = new Attributes<>(layers);
        rows.colour(
                "Colour",
                0,
                ObjectLayer::colour,
                (layer, argb) -> new ObjectLayer(layer.info(), layer.objects(), argb, layer.drawnInOrder()));
        rows.either(
                "Draw order",
                "Top Down",
                "Manual",
                ObjectLayer::drawnInOrder,
                (layer, manual) -> new ObjectLayer(layer.info(), layer.objects(), layer.colour(), manual));
        return rows.rows();
    }

    private static List<Row> imageRows(Things<ImageLayer> layers, Path folder) {
        Attributes<ImageLayer> rows = new Attributes<>(layers);
        rows.text(
                "Image",
                Row.Editor.FILE,
                layer -> LayerProperties.imagePathOf(layer, folder),
                (layer, path) -> new ImageLayer(
                        layer.info(),
                        LayerProperties.imageAt(path, layer, folder),
                        layer.repeatsX(),
                        layer.repeatsY()));
        rows.check(
                "Repeat X",
                ImageLayer::repeatsX,
                (layer, on) -> new ImageLayer(layer.info(), layer.image(), on, layer.repeatsY()));
        rows.check(
                "Repeat Y",
                ImageLayer::repeatsY,
                (layer, on) -> new ImageLayer(layer.info(), layer.image(), layer.repeatsX(), on));
        return rows.rows();
    }

    private static <L extends Layer> Optional<Things<L>> allOf(Things<Layer> layers, Class<L> kind) {
        return layers.all().stream().allMatch(kind::isInstance)
                ? Optional.of(layers.parts(kind::cast, (old, next) -> next))
                : Optional.empty();
    }

    private static LayerInfo mixed(LayerInfo info, int tint, BlendMode blend) {
        return new LayerInfo(
                info.id(),
                info.name(),
                info.visible(),
                info.locked(),
                info.opacity(),
                tint,
                info.offsetX(),
                info.offsetY(),
                info.parallaxX(),
                info.parallaxY(),
                blend,
                info.custom());
    }
}
