package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.ui.IEditorPart;
import org.tilewright.accelerator.History;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.internal.properties.Topics;

/** What commands and views ask of any of our editors. It fires {@link #PROP_LOADED} when an answer changes. */
public interface DocumentEditor extends IEditorPart {
    int PROP_LOADED = 0x7713;

    /** The file that it saves. */
    Path path();

    /** Empty while its file is being read. */
    Optional<History> history();

    /** Now, or once its file has been read. It may never be, and then the task may not run. */
    default void whenOpen(Consumer<OpenFile> task) {}

    /** What the Properties view shows for it. */
    default Optional<Topics> topics() {
        return Optional.empty();
    }

    /** The canvas that tools work on, if it shows one. */
    default Optional<MapStage> stage() {
        return Optional.empty();
    }

    /** Chooses these tiles, if it shows a tileset. */
    default void showTiles(Set<Integer> ids) {}

    /** Returns whether it has made use of files that were dropped on it. */
    default boolean takes(List<Path> files) {
        return false;
    }
}
