package org.tilewright.tools.internal.maps;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;

/** A change that the user made to one layer in its dialog. Other layers take only the values that it changed. */
public record LayerProperties(Layer before, Layer after) {
    /** The name stays with the layer that was given it. */
    Layer applyTo(Layer layer) {
        LayerInfo own = layer.info();
        LayerInfo info = new LayerInfo(
                own.id(),
                own.id() == before.id() ? pick(own, LayerInfo::name) : own.name(),
                pick(own, LayerInfo::visible),
                pick(own, LayerInfo::locked),
                pick(own, LayerInfo::opacity),
                pick(own, LayerInfo::tint),
                pick(own, LayerInfo::offsetX),
                pick(own, LayerInfo::offsetY),
                pick(own, LayerInfo::parallaxX),
                pick(own, LayerInfo::parallaxY),
                pick(own, LayerInfo::blend),
                new CustomData(
                        pick(own, each -> each.custom().className()),
                        own.custom().properties()));
        if (layer instanceof ImageLayer image && before instanceof ImageLayer old && after instanceof ImageLayer next) {
            return new ImageLayer(
                    info,
                    (Objects.equals(old.image(), next.image()) ? image : next).image(),
                    (old.repeatsX() == next.repeatsX() ? image : next).repeatsX(),
                    (old.repeatsY() == next.repeatsY() ? image : next).repeatsY());
        }
        return layer.withInfo(info);
    }

    /** The image's link as the map's folder has to spell it, or "" if it has none. */
    public static String imagePathOf(ImageLayer layer, Path folder) {
        return layer.image() != null && layer.image().image() instanceof ImageSource.Linked linked
                ? linked.link().seenFrom(folder).text()
                : "";
    }

    /** The image at a path that was typed, or none for no path. One that cannot be read is an {@link IllegalArgumentException}. */
    public static @Nullable ImageRegion imageAt(String path, ImageLayer layer, Path folder) {
        if (path.equals(imagePathOf(layer, folder))) {
            return layer.image();
        }
        if (path.isBlank()) {
            return null;
        }
        Path file = folder.resolve(path).normalize();
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("There is no file " + path);
        }
        int transparent = layer.image() == null
                ? ImageSource.NO_COLOUR
                : layer.image().image().transparentRgb();
        try {
            return Images.measure(new ImageSource.Linked(Link.to(file).seenFrom(folder), transparent));
        } catch (ProblemException unreadable) {
            throw new IllegalArgumentException(
                    file.getFileName() + ": " + unreadable.problem().cause(), unreadable);
        }
    }

    private <T> T pick(LayerInfo own, Function<LayerInfo, T> value) {
        return value.apply(value.apply(before.info()).equals(value.apply(after.info())) ? own : after.info());
    }
}
