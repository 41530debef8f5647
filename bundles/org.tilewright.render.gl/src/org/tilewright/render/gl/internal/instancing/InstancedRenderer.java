package org.tilewright.render.gl.internal.instancing;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GLCapabilities;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.model.internal.Workers;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.MapPainter;
import org.tilewright.render.internal.view.MapRenderer;

/** Draws tile layers straight from atlases while the view is near, and leaves all else to pages. */
@Component(service = MapRenderer.class)
public final class InstancedRenderer implements MapRenderer {
    /** A device may allow larger textures, but packing them would be slower and they would be mostly empty. */
    private static final int LONGEST_ATLAS_SIDE = 4096;

    private final PageRenderer pages;
    private final Executor packers;
    private final int longestSide;
    private final Map<GLCapabilities, Stock> stocks = Collections.synchronizedMap(new WeakHashMap<>());

    @Activate
    public InstancedRenderer(@Reference PageRenderer pages) {
        this(pages, Workers.pool("Tilewright atlases", 1), LONGEST_ATLAS_SIDE);
    }

    /** Atlases are made by {@code packers}, with sides no longer than a power of two and than the device allows. */
    public InstancedRenderer(PageRenderer pages, Executor packers, int longestSide) {
        this.pages = pages;
        this.packers = packers;
        this.longestSide = longestSide;
    }

    @Override
    public String id() {
        return "org.tilewright.instancing";
    }

    @Override
    public String name() {
        return "Instancing";
    }

    @Override
    public int fitnessFor(Device device) {
        return switch (device) {
            case GPU -> 2 * PageRenderer.FITNESS;
            case SOFTWARE_OPENGL -> PageRenderer.FITNESS / 2;
            case OPENGL_2_1, NO_OPENGL -> 0;
        };
    }

    @Override
    public MapPainter open(Scene scene, Host host) {
        return new InstancedPainter(scene, host, pages, new AtlasSupply(this::stockOfContext, packers, host.frames()));
    }

    private Stock stockOfContext() {
        return stocks.computeIfAbsent(
                GL.getCapabilities(),
                context -> new Stock(Math.min(longestSide, GL11.glGetInteger(GL11.GL_MAX_TEXTURE_SIZE))));
    }
}
