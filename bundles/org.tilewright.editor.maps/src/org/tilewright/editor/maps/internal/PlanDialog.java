package org.tilewright.editor.maps.internal;

import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.tools.Plan;

/** A dialog whose edit shows on the map while it is open. It opens at the window's right, to leave the map in view. */
abstract class PlanDialog extends FormDialog<Plan> {
    private static final int MARGIN_POINTS = 12;

    PlanDialog(Shell parent, String title, OpenMap map) {
        super(parent, title, map);
    }

    @Override
    final void preview(Plan plan) {
        map.session().proposals().pin(plan);
    }

    @Override
    final void accept(Plan plan) {
        map.session().run(plan.name(), plan.work());
    }

    @Override
    protected Point getInitialLocation(Point size) {
        Rectangle window = getParentShell().getBounds();
        return new Point(window.x + window.width - size.x - MARGIN_POINTS, super.getInitialLocation(size).y);
    }
}
