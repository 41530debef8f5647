package org.tilewright.editor.tools.internal;

import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.editor.internal.commands.RadioItems;
import org.tilewright.editor.internal.commands.StageActionHandler;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.objects.Snapping;

/** Chooses how objects snap, in all maps. */
public final class SnappingHandler extends StageActionHandler<Snapping> implements IElementUpdater {
    public SnappingHandler() {
        super(Snapping.class);
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(Preferences.snapping() == action());
    }

    @Override
    protected void execute(MapStage stage, ExecutionEvent event) {
        if (!RadioItems.isSwitchedOff(event)) {
            Preferences.setSnapping(action());
            ICommandService commands =
                    HandlerUtil.getActiveWorkbenchWindow(event).getService(ICommandService.class);
            Stream.of("Grid", "Pixels", "Nothing")
                    .forEach(name -> commands.refreshElements("org.tilewright.editor.snapTo" + name, null));
        }
    }
}
