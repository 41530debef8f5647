package org.tilewright.tools.internal.objects;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Shape;
import org.tilewright.tools.Tool;

/** Draws capsule objects. */
@Component(service = Tool.class)
public final class InsertCapsuleTool extends BoxTool {
    public InsertCapsuleTool() {
        super("insertCapsule", "Capsule", 650);
    }

    @Override
    Shape shape() {
        return Shape.Plain.CAPSULE;
    }
}
