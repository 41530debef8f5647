package org.tilewright.tools.internal.painting;

import org.osgi.service.component.annotations.Component;
import org.tilewright.tools.Tool;

/** Fills or outlines an ellipse. */
@Component(service = Tool.class)
public final class EllipseTool extends ShapeTool {
    public EllipseTool() {
        super("ellipse", "Ellipse", 160, Figures::ellipse);
    }
}
