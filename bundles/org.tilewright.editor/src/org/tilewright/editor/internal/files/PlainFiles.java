package org.tilewright.editor.internal.files;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.ui.IEditorInput;
import org.tilewright.documents.Documents;

/** The files of a workbench that has no workspace. */
final class PlainFiles implements MapFiles {
    @Override
    public MapFile at(Path path) {
        Path file = Documents.locate(path);
        return new PlainFile(file, new MapFileInput(file));
    }

    @Override
    public Optional<MapFile> of(IEditorInput input) {
        return input instanceof MapFileInput map ? Optional.of(new PlainFile(map.file(), input)) : Optional.empty();
    }
}
