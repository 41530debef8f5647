package org.tilewright.editor.tools.internal;

import org.eclipse.core.commands.ExecutionEvent;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.tools.internal.objects.Arranging;

/** Lines the selected objects up. */
public final class AlignHandler extends ActionHandler<Arranging.Alignment> {
    public AlignHandler() {
        super(Arranging.Alignment.class);
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        return map.session().isOnObjects();
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        new Arranging(map.session()).align(action());
    }
}
