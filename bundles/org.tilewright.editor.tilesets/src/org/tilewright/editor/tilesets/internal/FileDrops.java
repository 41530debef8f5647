package org.tilewright.editor.tilesets.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OneAtATime;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.tilesets.internal.wizard.NewTilesetWizard;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.internal.ImageKinds;

/** Takes files that are dropped, unless the editor in front does: images start a new tileset, tilesets join the map in front, and the rest open. */
public final class FileDrops {
    private FileDrops() {}

    /** Also for the controls within {@code area} that take no drops themselves. */
    public static void acceptIn(Control area, IWorkbenchWindow window) {
        DropTarget target = new DropTarget(area, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        // Never a move, after which the source would delete its file.

        target.addDropListener(new DropTargetAdapter() {
            @Override
            public void dragEnter(DropTargetEvent event) {
                event.detail = DND.DROP_COPY;
            }

            @Override
            public void dragOperationChanged(DropTargetEvent event) {
                event.detail = DND.DROP_COPY;
            }

            @Override
            public void drop(DropTargetEvent event) {
                if (event.data instanceof String[] names) {
                    // The program that they came from waits until this returns.
                    OneAtATime.run(
                            area.getDisplay(),
                            () -> take(
                                    window, Arrays.stream(names).map(Path::of).toList()));
                }
            }
        });
    }

    /** As if they were dropped. */
    public static void take(IWorkbenchWindow window, List<Path> files) {
        window.getShell().forceActive();
        if (Front.editor(window).filter(editor -> editor.takes(files)).isPresent()) {
            window.getActivePage().activate(window.getActivePage().getActiveEditor());
            return;
        }
        List<Path> images = files.stream()
                .filter(file -> ImageKinds.isNamedAsImage(file) || Files.isDirectory(file))
                .toList();
        Optional<OpenMap> front = MapEditor.activeMap(window);
        for (Path file : files.stream().filter(each -> !images.contains(each)).toList()) {
            if (front.isPresent() && isTileset(file)) {
                new TilesetActions(window.getShell(), front.get()).add(file);
            } else {
                MapEditors.open(window.getActivePage(), file);
            }
        }
        if (!images.isEmpty()) {
            NewTilesetWizard.open(window, images);
        }
    }

    private static boolean isTileset(Path file) {
        Formats formats = Services.get(Formats.class);
        return formats.canRead(file, AssetKind.TILESET)
                && Waiting.forResult("Cannot Open File", file, () -> formats.kindOf(file))
                        .equals(Optional.of(AssetKind.TILESET));
    }
}
