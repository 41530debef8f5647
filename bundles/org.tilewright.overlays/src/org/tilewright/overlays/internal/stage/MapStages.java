package org.tilewright.overlays.internal.stage;

import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.overlays.MapStage;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.registry.UiCanvas;
import org.tilewright.registry.internal.UpdateRegistries;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.tools.EditSession;

/** Puts the renderers, a registry and the overlays together for a canvas. An OSGi service; elsewhere, construct it. */
@Component(service = MapStages.class)
public final class MapStages {
    private final Renderers renderers;
    private final UpdateRegistries registries;
    private final Overlays overlays;

    @Activate
    public MapStages(
            @Reference Renderers renderers, @Reference UpdateRegistries registries, @Reference Overlays overlays) {
        this.renderers = renderers;
        this.registries = registries;
        this.overlays = overlays;
    }

    /** {@code scene} gives the sprites of the session's map. Call this on the thread that owns its accelerator. */
    public MapStage create(EditSession session, Scene scene, FrameScheduler frames, TextRasterizer text) {
        return create(session, scene, frames, text, Overlays.Choice.USERS);
    }

    /** As the other, with a choice of overlays of its own. */
    public MapStage create(
            EditSession session, Scene scene, FrameScheduler frames, TextRasterizer text, Overlays.Choice choice) {
        return new MapStage(session, scene, renderers, new UiCanvas(registries.create(frames), text), overlays, choice);
    }
}
