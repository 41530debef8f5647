package org.tilewright.editor.tilesets.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.services.IEvaluationService;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Projects;
import org.tilewright.documents.WriteGate;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Link;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.overlays.Notice;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** Keeps the tilesets, the templates and the project of the map in front in step with their files and images. */
public final class TilesetUpkeep {
    public static final FolderWatcher FOLDERS = new FolderWatcher();

    private TilesetUpkeep() {}

    /** Only the first call for a window does anything. */
    public static void track(IWorkbenchWindow window) {
        Shell shell = window.getShell();
        if (shell.getData(TilesetUpkeep.class.getName()) == null) {
            shell.setData(TilesetUpkeep.class.getName(), true);
            Front.followMap(
                    window,
                    shell,
                    front -> front.map(map -> follow(window, map)).orElse(List.of()));
        }
    }

    private static List<Subscription> follow(IWorkbenchWindow window, OpenMap map) {
        AssetFiles files = TilesetActions.files();
        Projects projects = ProjectChoice.projects();
        Job look = Job.createSystem("Looking at tilesets", monitor -> {
            look(files, projects, map);
        });
        return List.of(
                FOLDERS.watch(
                        () -> Stream.concat(
                                        watchedFor(map.document().map()).stream(),
                                        projects.fileFor(map.document().file()).stream())
                                .toList(),
                        look::schedule),
                map.document().accelerator().onChange(change -> {
                    if (!change.before().tilesets().equals(change.after().tilesets())
                            || !change.before()
                                    .templates()
                                    .keySet()
                                    .equals(change.after().templates().keySet())) {
                        watchedFor(change.after()).forEach(FOLDERS::include);
                    }
                }),
                map.session()
                        .tilesets()
                        .onChange(choice -> window.getService(IEvaluationService.class)
                                .requestEvaluation(ISources.ACTIVE_EDITOR_NAME)));
    }

    private static List<Path> watchedFor(TileMap map) {
        Stream<Path> sheets = map.tilesets().stream()
                .map(slot -> slot.tileset().info().sheet())
                .filter(Objects::nonNull)
                .map(sheet -> sheet.image().image().file());
        return Stream.of(MapTilesets.filesOf(map).stream(), sheets, map.templates().keySet().stream())
                .flatMap(files -> files)
                .toList();
    }

    private static void look(AssetFiles files, Projects projects, OpenMap map) {
        TileMap now = map.document().map();
        for (TilesetSlot slot : now.tilesets()) {
            Optional.ofNullable(slot.link())
                    .map(Link::path)
                    .ifPresent(file -> refresh(
                            map, file, !slot.tileset().isMissing(), () -> files.refresh(file, AssetKind.TILESET)));
        }
        now.templates()
                .keySet()
                .forEach(file -> refresh(map, file, true, () -> files.refresh(file, AssetKind.TEMPLATE)));
        projects.fileFor(map.document().file()).ifPresent(file -> refresh(map, file, true, () -> projects.load(file)));
        SheetOffers.lookAt(map);
    }

    /** A file that cannot be read is news only if it {@code wasRead} before. */
    private static void refresh(OpenMap map, Path file, boolean wasRead, WriteGate.Write reading) {
        try {
            if (Files.exists(file)) {
                reading.run();
            }
        } catch (ProblemException unreadable) {
            if (wasRead) {
                map.stage()
                        .notices()
                        .post(Notice.message(unreadable.problem().file().getFileName() + ": "
                                + unreadable.problem().cause()));
            }
        }
    }
}
