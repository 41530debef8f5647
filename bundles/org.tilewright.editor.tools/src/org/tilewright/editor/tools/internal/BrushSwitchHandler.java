package org.tilewright.editor.tools.internal;

import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.tools.internal.painting.Brush;

/** Switches one of the brush's options.  */
public final class BrushSwitchHandler extends ActionHandler<BrushSwitchHandler.Option> implements IElementUpdater {
    static final List<String> COMMANDS = List.of(
            "org.tilewright.editor.randomMode",
            "org.tilewright.editor.roundBrush",
            "org.tilewright.editor.hollowShapes");

    enum Option {
        RANDOM,
        ROUND,
        HOLLOW
    }

    public BrushSwitchHandler() {
        super(Option.class);
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(
                activeMap().filter(map -> isOn(map.session().brush())).isPresent());
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        Brush brush = map.session().brush();
        map.session()
                .setBrush(
                        switch (action()) {
                            case RANDOM -> brush.withRandom(!brush.random());
                            case ROUND -> brush.withRound(!brush.round());
                            case HOLLOW -> brush.withHollow(!brush.hollow());
                        });
        HandlerUtil.getActiveWorkbenchWindow(event)
                .getService(ICommandService.class)
                .refreshElements(event.getCommand().getId(), null);
    }

    private boolean isOn(Brush brush) {
        return switch (action()) {
            case RANDOM -> brush.random();
            case ROUND -> brush.round();
            case HOLLOW -> brush.hollow();
        };
    }
}
