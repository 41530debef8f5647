package org.tilewright.render.gl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GLCapabilities;
import org.osgi.service.component.annotations.Component;
import org.tilewright.registry.Surface;

/** Makes surfaces for OpenGL contexts. An OSGi service; elsewhere, construct it. */
@Component(service = GlSurfaces.class)
public final class GlSurfaces {
    /**
     * A surface for the context that is current, which must also be current whenever the surface is used or closed.
     * A context that is too old gives an {@link IllegalStateException} whose message is fit for the user.
     */
    public Surface create() {
        GLCapabilities capabilities = GL.createCapabilities();
        if (!capabilities.OpenGL21) {
            throw new IllegalStateException("This display has only OpenGL " + GL11.glGetString(GL11.GL_VERSION));
        }
        return new GlSurface(capabilities);
    }
}
