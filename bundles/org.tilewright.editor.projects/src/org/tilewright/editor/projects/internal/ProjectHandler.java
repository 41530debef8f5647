package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.Projects;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Questions;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Views;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.commands.FrontHandler;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.internal.finder.Finder;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.model.Link;
import org.tilewright.model.internal.FileNaming;

/** The commands of the Project menu. */
public final class ProjectHandler extends FrontHandler<IWorkbenchWindow> {
    enum Action {
        NEW,
        OPEN,
        CLOSE,
        EDIT,
        FIND,
        SEARCH
    }

    public ProjectHandler() {
        super(Optional::ofNullable);
    }

    @Override
    protected boolean appliesTo(IWorkbenchWindow window) {
        return action(Action.class) != Action.CLOSE
                || ProjectChoice.projects().current().isPresent();
    }

    @Override
    protected void execute(IWorkbenchWindow window, ExecutionEvent event) {
        IWorkbenchPage page = window.getActivePage();
        switch (action(Action.class)) {
            case NEW -> create(window);
            case OPEN ->
                MapDialogs.askForFiles(window.getShell(), "Open Project", AssetKind.PROJECT, Front.path(window), false)
                        .forEach(file -> ProjectChoice.open(page, file));
            case CLOSE -> ProjectChoice.close();
            case EDIT ->
                ProjectChoice.active(window)
                        .or(() -> offerToCreate(window))
                        .ifPresent(file -> MapEditors.open(page, file, OpenEditors.editorIdFor(AssetKind.PROJECT)));
            case FIND -> find(window);
            case SEARCH -> Views.activate(page, MapEditors.SEARCH_VIEW_ID);
        }
    }

    private static Optional<Path> offerToCreate(IWorkbenchWindow window) {
        String question = "Classes, enums and commands are kept in a project, and none is open. Make one?";
        return Questions.ask(window.getShell(), "No Project", question, "&New Project…", "Cancel") == 0
                ? create(window)
                : Optional.empty();
    }

    private static Optional<Path> create(IWorkbenchWindow window) {
        Path folder = Front.path(window).map(Path::getParent).orElse(Path.of("").toAbsolutePath());
        AssetFiles files = Services.get(Documents.class).assets();
        MapFiles workspace = MapFiles.ofWorkbench();
        Optional<Path> created = MapDialogs.askWhereToWrite(
                        window.getShell(),
                        "New Project",
                        AssetKind.PROJECT,
                        FileNaming.freeFile(folder, Objects.toString(folder.getFileName(), "game"), "tiled-project"))
                .filter(file -> Waiting.forWriting(
                        "Cannot Create Project",
                        file,
                        () -> files.write(Projects.emptyFor(file), file, workspace.at(file))));
        created.ifPresent(file -> ProjectChoice.open(window.getActivePage(), file));
        return created;
    }

    /** With no project, it looks in the folder of the file in front. */
    private static void find(IWorkbenchWindow window) {
        Optional<Path> project = ProjectChoice.active(window);
        Path base = project.or(() -> Front.path(window))
                .map(Path::getParent)
                .orElse(Path.of("").toAbsolutePath());
        List<Path> folders = project.map(ProjectChoice.projects()::foldersOf)
                .filter(some -> !some.isEmpty())
                .orElse(List.of(base));
        ProjectFiles files = new ProjectFiles(Services.get(Formats.class));
        Waiting.forResult(
                        "Cannot List Files",
                        base,
                        () -> files.below(folders).stream()
                                .filter(entry -> entry.kind() != ProjectFiles.Kind.IMAGE)
                                .toList())
                .flatMap(all -> new Finder<>(
                                window.getShell(),
                                "Find File",
                                "Type a few letters of a file's name or folder",
                                query -> ProjectFiles.find(query, all, base).stream()
                                        .limit(Finder.MOST_LINES)
                                        .map(entry -> new Finder.Line<>(
                                                entry.name(),
                                                Link.to(entry.path().resolveSibling(""))
                                                        .seenFrom(base)
                                                        .text(),
                                                true,
                                                entry.path()))
                                        .toList())
                        .ask())
                .ifPresent(file -> MapEditors.open(window.getActivePage(), file));
    }
}
