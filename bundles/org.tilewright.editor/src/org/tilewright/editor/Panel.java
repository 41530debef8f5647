package org.tilewright.editor;

import java.net.URL;
import org.eclipse.swt.widgets.Composite;

/**
 * A view beside the map. Publish one as a service to list it in the View menu. Unlike a view in a {@code plugin.xml}, it
 * comes and goes with its bundle.
 */
public interface Panel {
    /** Stable, and without a colon. */
    String id();

    String name();

    /** An SVG or PNG image of 16 by 16 points. */
    URL icon();

    /** Adds the widgets, on the UI thread. The parent stretches them over the view, and is disposed when that closes. */
    void fill(Composite parent);
}
