package org.tilewright.editor.internal.canvas;

import org.eclipse.swt.widgets.Canvas;

/** A widget, and the surface that draws on it. */
interface Screen {
    Canvas widget();

    /** Has the frame drawn now, or as soon as the system allows. */
    void refresh();

    /** Lets go of the surface and of what {@code user} holds on it. Call it before the widget is disposed. */
    void close(Runnable user);
}
