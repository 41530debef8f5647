package org.tilewright.tools.internal.painting;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TilePoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;

/** Draws straight lines with the brush. */
@Component(service = Tool.class)
public final class LineTool extends BuiltInTool {
    public LineTool() {
        super("line", "Line", 120);
    }

    @Override
    public boolean usesStamp() {
        return true;
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return new Painter(session).previewAt(cell);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint start) {
        return Optional.of(new LineDrag(session, start));
    }
}
