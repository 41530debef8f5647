package org.tilewright.tools.internal.objects;

import org.tilewright.tools.Tool;
import org.tilewright.model.Shape;
import org.osgi.service.component.annotations.Component;
/** Draws capsule objects. */
@Component(service = Tool.class)
public final class InsertCapsuleTool extends BoxTool {
public InsertCapsuleTool() { super("insertCapsule", "Capsule", 650); }

@Override Shape shape() { return Shape.Plain.CAPSULE; }
}
