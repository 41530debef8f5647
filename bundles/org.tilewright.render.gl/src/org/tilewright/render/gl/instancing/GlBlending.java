package org.tilewright.render.gl.instancing;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL14;
import org.tilewright.model.BlendMode;

/** The blend modes that OpenGL's own blending gives. All but the normal one need an opaque backdrop. */
final class GlBlending {
    private static final Map<BlendMode, Factors> FACTORS = new EnumMap<>(Map.of(
            BlendMode.NORMAL, new Factors(GL11.GL_ONE, GL11.GL_ONE_MINUS_SRC_ALPHA),
            BlendMode.ADD, new Factors(GL11.GL_ONE, GL11.GL_ONE),
            BlendMode.MULTIPLY, new Factors(GL11.GL_DST_COLOR, GL11.GL_ONE_MINUS_SRC_ALPHA),
            BlendMode.SCREEN, new Factors(GL11.GL_ONE, GL11.GL_ONE_MINUS_SRC_COLOR),
            BlendMode.EXCLUSION, new Factors(GL11.GL_ONE_MINUS_DST_COLOR, GL11.GL_ONE_MINUS_SRC_COLOR)));

    private GlBlending() {}

    static boolean has(BlendMode mode) {
        return FACTORS.containsKey(mode);
    }

    static void use(BlendMode mode) {
        Factors factors = Objects.requireNonNull(FACTORS.get(mode));
        GL11.glEnable(GL11.GL_BLEND);
        GL14.glBlendFuncSeparate(factors.source, factors.backdrop, GL11.GL_ZERO, GL11.GL_ONE);
    }

    private record Factors(int source, int backdrop) {}
}
