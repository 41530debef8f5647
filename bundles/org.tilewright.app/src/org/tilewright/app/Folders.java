package org.tilewright.app;

import java.io.File;
import java.nio.file.Path;
import org.eclipse.core.runtime.Platform;
import org.eclipse.osgi.service.datalocation.Location;

/** Equinox's locations as paths. */
final class Folders {
    private Folders() {}

    /** Where the product is installed. It may be read-only. */
    static Path product() {
        return folderOf(Platform.getInstallLocation());
    }

    static Path workspace() {
        return folderOf(Platform.getInstanceLocation());
    }

    /** Equinox does not escape the paths in these URLs. */
    private static Path folderOf(Location location) {
        return new File(location.getURL().getPath()).toPath();
    }
}
