package org.tilewright.editor.internal.files;

import java.nio.file.Path;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;

/** Makes the inputs of the editors that were open when the workbench last closed. */
public final class MapFileInputs implements IElementFactory {
    static final String ID = "org.tilewright.editor.fileInputs";
    static final String PATH = "path";

    @Override
    public IAdaptable createElement(IMemento memento) {
        return new MapFileInput(Path.of(memento.getString(PATH)));
    }
}
