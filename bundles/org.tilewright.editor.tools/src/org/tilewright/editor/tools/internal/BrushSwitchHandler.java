package org.tilewright.editor.tools.internal;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.MapHandler;
import org.tilewright.tools.internal.painting.Brush;

/** Switches one of the brush's options. Its declaration names which, after the class and a colon. */
public final class BrushSwitchHandler extends MapHandler implements IExecutableExtension, IElementUpdater {
    static final List<String> COMMANDS = List.of(
            "org.tilewright.editor.randomMode",
            "org.tilewright.editor.roundBrush",
            "org.tilewright.editor.hollowShapes");

    private Predicate<Brush> isOn = Brush::random;
    private BiFunction<Brush, Boolean, Brush> with = Brush::withRandom;

    @Override
    public void setInitializationData(IConfigurationElement element, String attribute, Object data) {
        if ("round".equals(data)) {
            isOn = Brush::round;
            with = Brush::withRound;
        } else if ("hollow".equals(data)) {
            isOn = Brush::hollow;
            with = Brush::withHollow;
        }
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(
                activeMap().filter(map -> isOn.test(map.session().brush())).isPresent());
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        Brush brush = map.session().brush();
        map.session().setBrush(with.apply(brush, !isOn.test(brush)));
        HandlerUtil.getActiveWorkbenchWindow(event)
                .getService(ICommandService.class)
                .refreshElements(event.getCommand().getId(), null);
    }
}
