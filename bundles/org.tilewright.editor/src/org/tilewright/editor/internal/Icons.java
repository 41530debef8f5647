package org.tilewright.editor.internal;

import org.eclipse.jface.resource.ImageDescriptor;
import org.osgi.framework.FrameworkUtil;

/** The bundle's icons. */
public final class Icons {
    private Icons() {}

    public static ImageDescriptor named(String name) {
        return named(Icons.class, name);
    }

    /** From the {@code icons} folder of the bundle that has {@code owner}. */
    public static ImageDescriptor named(Class<?> owner, String name) {
        return ImageDescriptor.createFromURL(FrameworkUtil.getBundle(owner).getEntry("icons/" + name + ".svg"));
    }
}
