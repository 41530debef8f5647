package org.tilewright.editor.internal.files;

import org.eclipse.swt.widgets.Control;

/** What a map's editor adapts to in a workbench whose window would otherwise open each dropped file in a tab. */
public interface DropSite {
    /** Has {@code area} take dropped files, until it is disposed. */
    void acceptIn(Control area);
}
