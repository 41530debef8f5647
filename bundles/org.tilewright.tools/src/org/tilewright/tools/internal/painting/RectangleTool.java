package org.tilewright.tools.internal.painting;

import org.osgi.service.component.annotations.Component;
import org.tilewright.tools.Tool;

/** Fills or outlines a rectangle. */
@Component(service = Tool.class)
public final class RectangleTool extends ShapeTool {
    public RectangleTool() {
        super("rectangle", "Rectangle", 140, Figures::rectangle);
    }
}
