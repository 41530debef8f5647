package org.tilewright.editor.worlds.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WorldLayout;
import org.tilewright.documents.Worlds;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.World;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.tools.internal.worlds.WorldEdits;

/** New World, and Show World, which offers a new one if the map in front lies in none. */
public final class WorldHandler extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindowChecked(event);
        Worlds worlds = Services.get(Documents.class).worlds();
        Optional<MapDocument> map = MapEditor.activeMap(window).map(OpenMap::document);
        Optional<Path> own = map.map(MapDocument::file)
                .flatMap(file -> Waiting.forResult("Cannot Find World", file, () -> worlds.around(file)))
                .flatMap(found -> found)
                .map(WorldLayout::file);
        if (event.getCommand().getId().endsWith("newWorld")) {
            create(window, map.filter(unused -> own.isEmpty()));
        } else if (own.isPresent()) {
            open(window, own.get(), map);
        } else if (map.isPresent()
                && Questions.ask(
                                window.getShell(),
                                "Show World",
                                map.get().file().getFileName()
                                        + " lies in no world nearby. Make a world with this map in it?\n\nTo use a world that exists, open it, and add the map there.",
                                "&New World…",
                                "Cancel")
                        == 0) {
            create(window, map);
        }
        return null;
    }

    private static void create(IWorkbenchWindow window, Optional<MapDocument> first) {
        Path folder = Front.path(window)
                .or(() -> ProjectChoice.active(window))
                .map(Path::getParent)
                .orElse(Path.of("").toAbsolutePath());
        World world = first.map(map -> WorldEdits.with(WorldEdits.EMPTY, WorldEdits.entryFor(map.file(), map.map())))
                .orElse(WorldEdits.EMPTY);
        AssetFiles files = Services.get(Documents.class).assets();
        MapFiles workspace = MapFiles.ofWorkbench();
        MapDialogs.askWhereToWrite(
                        window.getShell(), "New World", AssetKind.WORLD, FileNaming.freeFile(folder, "world", "world"))
                .filter(file -> Waiting.forWriting(
                        "Cannot Create World", file, () -> files.write(world, file, workspace.at(file))))
                .ifPresent(file -> open(window, file, first));
    }

    private static void open(IWorkbenchWindow window, Path file, Optional<MapDocument> selected) {
        if (OpenEditors.open(window.getActivePage(), file, OpenEditors.editorIdFor(AssetKind.WORLD))
                        .orElse(null)
                instanceof WorldEditor editor) {
            selected.map(MapDocument::file).ifPresent(editor::select);
        }
    }
}
