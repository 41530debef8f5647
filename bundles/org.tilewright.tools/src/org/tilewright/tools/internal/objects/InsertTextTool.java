package org.tilewright.tools.internal.objects;

import java.util.Set;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Grid;
import org.tilewright.model.Shape;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Tool;

/** Draws text objects. */
@Component(service = Tool.class)
public final class InsertTextTool extends BoxTool {
    private static final PixelPoint ONE_LINE = new PixelPoint(96, 24);

    public InsertTextTool() {
        super("insertText", "Text", 690);
    }

    @Override
    Shape shape() {
        return new Shape.Text(
                "Text",
                Shape.Text.USUAL_FONT,
                Shape.Text.USUAL_SIZE,
                Shape.Text.USUAL_COLOUR,
                Set.of(Shape.TextStyle.WRAP, Shape.TextStyle.KERNING),
                Shape.Across.LEFT,
                Shape.Down.TOP);
    }

    @Override
    PixelPoint usualSize(Grid grid) {
        return ONE_LINE;
    }

    @Override
    void added(EditSession session) {
        session.objects().ids().forEach(session.easel()::announceText);
    }
}
