package org.tilewright.app;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;
import org.tilewright.editor.internal.Stored;

/** The Equinox application behind {@code tilewright [FILE...]}. */
public final class EditorApplication implements IApplication {
    /** What the standalone editor remembers from one start to the next, besides the workbench's own state. */
    static final Stored STORED = new Stored("org.tilewright.app");

    private static final int CANNOT_START = 2;

    /** Raise it when the perspective or the toolbar changes, which a stored window would not show. */
    private static final String LAYOUT_VERSION = "3";

    @Override
    public Object start(IApplicationContext context) throws IOException, InterruptedException {
        String[] arguments =
                (String[]) context.getArguments().getOrDefault(IApplicationContext.APPLICATION_ARGS, new String[0]);
        List<Path> files = Arrays.stream(arguments).map(Path::of).toList();
        Inbox inbox = new Inbox(Folders.workspace().resolve(".metadata/inbox"));
        try {
            if (Handover.toRunningEditor(inbox, files)) {
                return EXIT_OK;
            }
        } catch (IOException failure) {
            System.err.println("tilewright: Cannot reach the editor's window. " + failure.getMessage());
            return CANNOT_START;
        }
        return runWorkbench(files, inbox);
    }

    private static Integer runWorkbench(List<Path> files, Inbox inbox) throws IOException {
        publishVersion();
        styleGtk();
        forgetOutdatedLayout();
        Display display;
        try {
            display = PlatformUI.createDisplay();
        } catch (SWTError | UnsatisfiedLinkError noDisplay) {
            System.err.println("tilewright: Cannot open a window (" + noDisplay.getMessage()
                    + "). The editor needs a display; 'tilewright --help' lists the commands that need none.");
            return CANNOT_START;
        }
        try {
            WindowEvents.recordIfAskedTo(display);
            PlatformUI.createAndRunWorkbench(display, new Advisor(files, new OpenRequests(display, inbox)));
            return EXIT_OK;
        } finally {
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            IWorkbench workbench = PlatformUI.getWorkbench();
            workbench.getDisplay().asyncExec(workbench::close);
        }
    }

    private static void forgetOutdatedLayout() {
        if (!STORED.get("layoutVersion").equals(LAYOUT_VERSION)) {
            System.setProperty("clearPersistedState", "true");
            STORED.put("layoutVersion", LAYOUT_VERSION);
        }
    }

    /** For about.mappings. */
    private static void publishVersion() {
        Version version = FrameworkUtil.getBundle(EditorApplication.class).getVersion();
        System.setProperty(
                "tilewright.version", version.getMajor() + "." + version.getMinor() + "." + version.getMicro());
    }

    private static void styleGtk() throws IOException {
        URL css = FileLocator.toFileURL(
                FrameworkUtil.getBundle(EditorApplication.class).getEntry("css/gtk.css"));
        System.setProperty("org.eclipse.swt.internal.gtk.cssFile", css.getPath());
    }
}
