package org.tilewright.editor.tilesets.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.formats.internal.ImageKinds;

/** The system's file dialogs, set up for images. */
public final class TilesetDialogs {
    private TilesetDialogs() {}

    /** Starts in the folder of {@code near}. */
    public static List<Path> askForImages(Shell parent, Path near, boolean several) {
        return MapDialogs.askForFiles(
                parent,
                several ? "Choose Images" : "Choose Image",
                "Images",
                ImageKinds.EXTENSIONS,
                Optional.of(near),
                several);
    }
}
