package org.tilewright.editor.internal;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.widgets.Control;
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

    /** The control's own, for images that it shows again and again. They go with it. */
    public static ResourceManager heldBy(Control control) {
        if (control.getData(Icons.class.getName()) == null) {
            control.setData(Icons.class.getName(), JFaceResources.managerFor(control));
        }
        return (ResourceManager) control.getData(Icons.class.getName());
    }
}
