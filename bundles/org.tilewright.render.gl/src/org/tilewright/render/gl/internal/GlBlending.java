package org.tilewright.render.gl.internal;

import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL14;
import org.tilewright.registry.internal.Mixing;

/** Sets OpenGL's blending for premultiplied colours. */
public final class GlBlending {
    private GlBlending() {}

    public static void use(Mixing mixing) {
        int source = switch (mixing) {
            case OVER, ADD, SCREEN -> GL11.GL_ONE;
            case MULTIPLY -> GL11.GL_DST_COLOR;
            case EXCLUSION -> GL11.GL_ONE_MINUS_DST_COLOR;
        };
        int backdrop = switch (mixing) {
            case OVER, MULTIPLY -> GL11.GL_ONE_MINUS_SRC_ALPHA;
            case ADD -> GL11.GL_ONE;
            case SCREEN, EXCLUSION -> GL11.GL_ONE_MINUS_SRC_COLOR;
        };
        GL11.glEnable(GL11.GL_BLEND);
        if (mixing == Mixing.OVER) {
            // The fast path of Mesa's software renderer wants alpha blended like the colours.
            GL11.glBlendFunc(source, backdrop);
        } else {
            GL14.glBlendFuncSeparate(source, backdrop, GL11.GL_ZERO, GL11.GL_ONE);
        }
    }
}
