package org.tilewright.tools.internal.painting;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Modifier;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;

/** Fills an area of equal cells with the stamp, repeated. With Shift it fills the selection, whatever is in it. */
@Component(service = Tool.class)
public final class BucketFill extends BuiltInTool {
    public BucketFill() {
        super("bucket", "Bucket Fill", 200);
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return Preview.of(Preview.Effect.PAINT, cell);
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        TileLayer layer = session.tileLayer();
        Region selected = session.selection().cells();
        boolean whole = session.keys().contains(Modifier.SHIFT);
        if (!layer.area().contains(cell.x(), cell.y())
                || (!whole && !selected.isEmpty() && !selected.contains(cell.x(), cell.y()))) {
            return Optional.empty();
        }
        Painter painter = new Painter(session);
        Reach reach = new Reach(session, cell);
        return Optional.of(new Plan(
                "Fill",
                reach.showing(),
                (edit, progress) -> painter.fill(
                        edit,
                        whole
                                ? reach.selectionOrAll(edit.preview())
                                : reach.joinedInSelection(edit.preview(), progress.between(0, 0.5)),
                        progress.between(0.5, 1))));
    }
}
