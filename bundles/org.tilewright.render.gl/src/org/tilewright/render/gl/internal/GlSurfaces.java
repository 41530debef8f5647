package org.tilewright.render.gl.internal;

import java.util.regex.Pattern;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GLCapabilities;
import org.osgi.service.component.annotations.Component;
import org.tilewright.registry.internal.Device;
import org.tilewright.registry.internal.Surface;

/** Makes surfaces for OpenGL contexts. An OSGi service; elsewhere, construct it. */
@Component(service = GlSurfaces.class)
public final class GlSurfaces {
    private static final Pattern SOFTWARE =
            Pattern.compile("(?i)llvmpipe|softpipe|swrast|swiftshader|software|basic render");

    /**
     * A surface for the context that is current, which must also be current whenever the surface is used or closed.
     * A context that is too old gives an {@link IllegalStateException} whose message is fit for the user.
     */
    public Surface create() {
        GLCapabilities capabilities = GL.createCapabilities();
        if (!capabilities.OpenGL21) {
            throw new IllegalStateException("This display has only OpenGL " + GL11.glGetString(GL11.GL_VERSION));
        }
        return new GlSurface(
                capabilities, deviceOf(capabilities.OpenGL33, String.valueOf(GL11.glGetString(GL11.GL_RENDERER))));
    }

    /** By the name that the driver gives its renderer. */
    public static Device deviceOf(boolean hasOpenGl33, String renderer) {
        if (!hasOpenGl33) {
            return Device.OPENGL_2_1;
        }
        return SOFTWARE.matcher(renderer).find() ? Device.SOFTWARE_OPENGL : Device.GPU;
    }
}
