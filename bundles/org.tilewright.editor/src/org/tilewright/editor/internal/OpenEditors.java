package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;

/** Opens editors, and finds those that are open. Use it on the UI thread. */
public final class OpenEditors {
    private static final int POLL_MILLIS = 100;

    private OpenEditors() {}

    /** The editor that a file is opened in, going by its name. */
    public static String editorIdFor(Path file) {
        Formats formats = Services.get(Formats.class);
        return editorIdFor(Arrays.stream(AssetKind.values())
                .filter(kind -> formats.canRead(file, kind))
                .findFirst()
                .orElse(AssetKind.MAP));
    }

    public static String editorIdFor(AssetKind kind) {
        return "org.tilewright.editor." + kind.name().toLowerCase(Locale.ROOT);
    }

    /** As {@link MapEditors#open}. Empty if it failed. */
    public static Optional<IEditorPart> open(IWorkbenchPage page, Path file, String editorId) {
        try {
            return Optional.ofNullable(page.openEditor(
                    MapFiles.ofWorkbench().at(file).input(),
                    editorId,
                    true,
                    IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID));
        } catch (PartInitException failure) {
            Reports.showError("Cannot Open Map", file, failure);
            return Optional.empty();
        }
    }

    /** One for each document that has loaded, in any window. */
    public static List<OpenMap> maps() {
        Set<MapDocument> seen = new HashSet<>();
        return mapEditors(false).stream()
                .flatMap(editor -> editor.map().stream())
                .filter(map -> seen.add(map.document()))
                .toList();
    }

    /** In any window. */
    public static List<MapEditor> showing(MapDocument document) {
        return mapEditors(false).stream()
                .filter(editor -> editor.map()
                        .filter(map -> map.document().equals(document))
                        .isPresent())
                .toList();
    }

    /**
     * As {@link OneAtATime#afterDialogs}, once {@link #maps} has the map of every tab that can be read. A tab that was
     * restored would otherwise load only when it is first shown. Any thread.
     */
    public static void whenAllLoaded(Display display, Runnable task) {
        OneAtATime.afterDialogs(display, () -> {
            if (mapEditors(true).stream().allMatch(editor -> editor.knownFile().isPresent())) {
                task.run();
            } else {
                display.timerExec(POLL_MILLIS, () -> whenAllLoaded(display, task));
            }
        });
    }

    private static List<MapEditor> mapEditors(boolean restore) {
        return Arrays.stream(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Arrays.stream(window.getPages()))
                .flatMap(page -> Arrays.stream(page.getEditorReferences()))
                .map(tab -> tab.getEditor(restore && MapEditors.EDITOR_ID.equals(tab.getId())))
                .filter(MapEditor.class::isInstance)
                .map(MapEditor.class::cast)
                .toList();
    }
}
