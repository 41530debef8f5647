package org.tilewright.editor.internal.commands;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.core.commands.IParameterValues;
import org.tilewright.editor.internal.Services;
import org.tilewright.overlays.Overlay;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.render.internal.view.MapRenderer;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.Tools;

/** The ids of what is installed by its names, for the command finder and the preferences. */
public final class ServiceNames {
    private ServiceNames() {}

    private static <T> Map<String, String> idsByName(List<T> all, Function<T, String> name, Function<T, String> id) {
        Map<String, String> ids = new LinkedHashMap<>();
        all.forEach(each -> ids.put(name.apply(each), id.apply(each)));
        return ids;
    }

    /** Of the tools. */
    public static final class OfTools implements IParameterValues {
        @Override
        public Map<String, String> getParameterValues() {
            return idsByName(Services.get(Tools.class).all(), Tool::name, Tool::id);
        }
    }

    /** Of the overlays. */
    public static final class OfOverlays implements IParameterValues {
        @Override
        public Map<String, String> getParameterValues() {
            return idsByName(Services.get(Overlays.class).all(), Overlay::name, Overlay::id);
        }
    }

    /** Of the renderers, after the editor's own choice. */
    public static final class OfRenderers implements IParameterValues {
        @Override
        public Map<String, String> getParameterValues() {
            Map<String, String> ids = new LinkedHashMap<>(Map.of("Automatic", ""));
            ids.putAll(idsByName(Services.get(Renderers.class).all(), MapRenderer::name, MapRenderer::id));
            return ids;
        }
    }
}
