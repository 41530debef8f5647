package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.MapEdits;
import org.tilewright.tools.internal.maps.MapLimits;
import org.tilewright.tools.internal.maps.Offset;

/** Map > Offset Map. */
final class OffsetDialog extends PlanDialog {
    OffsetDialog(Shell parent, OpenMap map) {
        super(parent, "Offset Map", map);
    }

    @Override
    Supplier<Plan> fill(Form form) {
        form.row("&Right:");
        Supplier<Integer> across = form.whole("Right", 0, -MapLimits.SIDE, MapLimits.SIDE);
        form.note("cells  ");
        Button wrapsX = form.check("&Wrap", false);
        form.row("&Down:");
        Supplier<Integer> down = form.whole("Down", 0, -MapLimits.SIDE, MapLimits.SIDE);
        form.note("cells  ");
        Button wrapsY = form.check("Wra&p", false);
        form.row("&Layers:");
        Supplier<Offset.Scope> scope = form.choice(Offset.Scope.ALL_LAYERS);
        form.row("Wit&hin:");
        boolean selected = !map.session().selection().cells().isEmpty();
        Form.Field<Boolean> inSelection =
                form.choice(List.of(false, true), each -> each ? "The selection" : "The whole map", selected);
        inSelection.control().setEnabled(selected);
        return () -> new MapEdits(map.session())
                .offset(new Offset(
                        scope.get(),
                        inSelection.get(),
                        across.get(),
                        down.get(),
                        wrapsX.getSelection(),
                        wrapsY.getSelection()));
    }
}
