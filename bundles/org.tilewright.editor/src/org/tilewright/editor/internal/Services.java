package org.tilewright.editor.internal;

import java.util.Objects;
import org.eclipse.ui.PlatformUI;

/** Gives workbench parts, which the platform constructs, the OSGi services that they need. */
public final class Services {
    private Services() {}

    public static <T> T get(Class<T> type) {
        return Objects.requireNonNull(PlatformUI.getWorkbench().getService(type), type.getName());
    }
}
