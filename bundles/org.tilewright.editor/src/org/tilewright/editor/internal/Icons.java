package org.tilewright.editor.internal;

import org.eclipse.jface.resource.ImageDescriptor;
import org.osgi.framework.FrameworkUtil;

/** The bundle's icons. */
public final class Icons {
    private Icons() {}

    public static ImageDescriptor named(String name) {
        return ImageDescriptor.createFromURL(
                FrameworkUtil.getBundle(Icons.class).getEntry("icons/" + name + ".svg"));
    }
}
