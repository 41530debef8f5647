package org.tilewright.tools.internal.objects;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Shape;
import org.tilewright.tools.Tool;

/** Draws rectangle objects. */
@Component(service = Tool.class)
public final class InsertRectangleTool extends BoxTool {
    public InsertRectangleTool() {
        super("insertRectangle", "Rectangle", 620);
    }

    @Override
    Shape shape() {
        return Shape.Plain.RECTANGLE;
    }
}
