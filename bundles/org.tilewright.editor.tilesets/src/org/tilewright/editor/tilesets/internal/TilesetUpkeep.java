package org.tilewright.editor.tilesets.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.services.IEvaluationService;
import org.tilewright.documents.TilesetFiles;
import org.tilewright.editor.internal.ActiveMapTracker;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.overlays.Notice;
import org.tilewright.tools.internal.tilesets.MapTilesets;
import org.tilewright.tools.internal.tilesets.TilesetChoice;

/** Keeps the tilesets of the map in front in step with their files and images. */
public final class TilesetUpkeep {
    public static final FolderWatcher FOLDERS = new FolderWatcher();

    private TilesetUpkeep() {}

    /** Only the first call for a window does anything. */
    public static void track(IWorkbenchWindow window) {
        Shell shell = window.getShell();
        if (shell.getData(TilesetUpkeep.class.getName()) == null) {
            shell.setData(TilesetUpkeep.class.getName(), true);
            ActiveMapTracker.follow(
                    window,
                    shell,
                    front -> front.map(map -> follow(window, map)).orElse(List.of()));
        }
    }

    private static List<Subscription> follow(IWorkbenchWindow window, OpenMap map) {
        TilesetFiles files = TilesetActions.files();
        Job look = Job.createSystem("Looking at tilesets", monitor -> {
            look(files, map);
        });
        return List.of(
                FOLDERS.watch(() -> watchedFor(map.document().map()), look::schedule),
                map.document().accelerator().onChange(change -> {
                    if (!change.before().tilesets().equals(change.after().tilesets())) {
                        watchedFor(change.after()).forEach(FOLDERS::include);
                    }
                }),
                TilesetChoice.of(map.session())
                        .onChange(choice -> window.getService(IEvaluationService.class)
                                .requestEvaluation(ISources.ACTIVE_EDITOR_NAME)));
    }

    private static List<Path> watchedFor(TileMap map) {
        Stream<Path> sheets = map.tilesets().stream()
                .map(slot -> slot.tileset().info().sheet())
                .filter(Objects::nonNull)
                .map(sheet -> sheet.image().image().file());
        return Stream.concat(MapTilesets.filesOf(map).stream(), sheets).toList();
    }

    private static void look(TilesetFiles files, OpenMap map) {
        for (TilesetSlot slot : map.document().map().tilesets()) {
            try {
                if (slot.link() != null && Files.exists(slot.link().path())) {
                    files.refresh(slot.link().path());
                }
            } catch (ProblemException unreadable) {
                if (!slot.tileset().isMissing()) {
                    Notice notice = Notice.message(unreadable.problem().file().getFileName() + ": "
                            + unreadable.problem().cause());
                    map.document()
                            .accelerator()
                            .owner()
                            .execute(() -> map.stage().notices().post(notice));
                }
            }
        }
        SheetOffers.lookAt(map);
    }
}
