package org.tilewright.editor.internal.files;

import org.eclipse.swt.widgets.Control;

/** What a map's editor adapts to in a workbench whose windows are not set up for maps. */
public interface HostSetup {
    /** Called once, when the editor has made {@code area}. */
    void prepare(Control area);
}
