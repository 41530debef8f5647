package org.tilewright.examples.extension;

import java.util.OptionalInt;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.model.Layer;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.RenderPass;

/** Darkens the map as the day ends. Layers from the lowest one that is called "Lights" up stay bright. */
@Component
public final class NightPass implements RenderPass {
    private final Daylight daylight;

    @Activate
    public NightPass(@Reference Daylight daylight) {
        this.daylight = daylight;
    }

    @Override
    public String name() {
        return "Day and Night";
    }

    @Override
    public OptionalInt placeIn(TileMap map) {
        return map.layers().stream()
                .takeWhile(layer -> !layer.name().equalsIgnoreCase("Lights"))
                .mapToInt(Layer::id)
                .reduce((lower, upper) -> upper);
    }

    @Override
    public Drawing open(FrameScheduler frames) {
        Subscription following = daylight.onChange(frames::requestFrame);
        return new Drawing() {
            @Override
            public void draw(TileMap map, Camera camera, Quads target) {
                target.fill(0, 0, camera.width(), camera.height(), Daylight.shadeAt(daylight.time()));
            }

            @Override
            public void close() {
                following.close();
            }
        };
    }
}
