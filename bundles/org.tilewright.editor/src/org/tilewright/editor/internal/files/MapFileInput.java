package org.tilewright.editor.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Icons;

/** A map file outside any workspace. Inputs for one file are equal by any path, so that it gets one editor. */
final class MapFileInput extends PlatformObject implements IEditorInput, IPersistableElement {
    private final Path file;
    private final Path identity;

    MapFileInput(Path file) {
        this.file = file;
        identity = realPathOf(file);
    }

    Path file() {
        return file;
    }

    @Override
    public boolean exists() {
        return Files.exists(file);
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icons.named("map");
    }

    @Override
    public String getName() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public IPersistableElement getPersistable() {
        return this;
    }

    @Override
    public String getFactoryId() {
        return MapFileInputs.ID;
    }

    @Override
    public void saveState(IMemento memento) {
        memento.putString(MapFileInputs.PATH, file.toString());
    }

    @Override
    public String getToolTipText() {
        return file.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapFileInput input && identity.equals(input.identity);
    }

    @Override
    public int hashCode() {
        return identity.hashCode();
    }

    private static Path realPathOf(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException reportedWhenLoaded) {
            return file;
        }
    }
}
