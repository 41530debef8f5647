package org.tilewright.tools.internal.objects;

import org.tilewright.tools.Tool;
import org.tilewright.model.Shape;
import org.osgi.service.component.annotations.Component;
/** Draws rectangle objects. */
@Component(service = Tool.class)
public final class InsertRectangleTool extends BoxTool {
public InsertRectangleTool() { super("insertRectangle", "Rectangle", 620); }

@Override Shape shape() { return Shape.Plain.RECTANGLE; }
}
