package org.tilewright.editor.tilesets.internal;

import java.util.Arrays;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWindowListener;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Starts {@link TilesetUpkeep} in every window, since an IDE may show maps and never the Tilesets view. */
public final class UpkeepStartup implements IStartup, IWindowListener {
    @Override
    public void earlyStartup() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        workbench.getDisplay().asyncExec(() -> {
            workbench.addWindowListener(this);
            Arrays.stream(workbench.getWorkbenchWindows()).forEach(TilesetUpkeep::track);
        });
    }

    @Override
    public void windowOpened(IWorkbenchWindow window) {
        TilesetUpkeep.track(window);
    }

    @Override
    public void windowActivated(IWorkbenchWindow window) {}

    @Override
    public void windowDeactivated(IWorkbenchWindow window) {}

    @Override
    public void windowClosed(IWorkbenchWindow window) {}
}
