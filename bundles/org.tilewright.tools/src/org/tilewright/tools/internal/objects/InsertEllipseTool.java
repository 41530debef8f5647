package org.tilewright.tools.internal.objects;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Shape;
import org.tilewright.tools.Tool;

/** Draws ellipse objects. */
@Component(service = Tool.class)
public final class InsertEllipseTool extends BoxTool {
    public InsertEllipseTool() {
        super("insertEllipse", "Ellipse", 640);
    }

    @Override
    Shape shape() {
        return Shape.Plain.ELLIPSE;
    }
}
