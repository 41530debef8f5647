package org.tilewright.cli.internal;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URLConnection;
import java.util.Objects;

/** {@code tilewright COMMAND} on a plain class path. The start script takes this way if there is no extension, since OSGi needs over a second to start. */
public final class PlainMain {
    private PlainMain() {}

    public static void main(String[] arguments) throws IOException {
        System.exit(new BuiltIns().commands().runAsProcess(version(), arguments));
    }

    private static String version() throws IOException {
        URLConnection own = Objects.requireNonNull(PlainMain.class.getResource("PlainMain.class"))
                .openConnection();
        return ((JarURLConnection) own).getManifest().getMainAttributes().getValue("Bundle-Version");
    }
}
