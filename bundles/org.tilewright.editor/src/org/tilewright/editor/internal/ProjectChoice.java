package org.tilewright.editor.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.documents.Projects;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Project;
import org.tilewright.model.ProjectCommand;
import org.tilewright.model.Subscription;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.properties.SessionTopics;

/** The project that the user has opened, which is opened again at the next start. Use it on the UI thread. */
public final class ProjectChoice {
    private static final AtomicBoolean RESTORED = new AtomicBoolean();

    private ProjectChoice() {}

    public static Projects projects() {
        return Services.get(Documents.class).projects();
    }

    /** The file of the one that is open, or else of that which the file in front belongs to. */
    public static Optional<Path> active(@Nullable IWorkbenchWindow window) {
        return projects()
                .current()
                .or(() -> Front.editor(window)
                        .filter(editor -> editor.history().isPresent())
                        .flatMap(editor -> projects().fileFor(Documents.locate(editor.path()))));
    }

    /** Of the {@link #active} project. */
    public static List<ProjectCommand> commands(@Nullable IWorkbenchWindow window) {
        return active(window).map(projects()::projectIn).map(Project::commands).orElse(List.of());
    }

    public static void open(IWorkbenchPage page, Path file) {
        Projects projects = projects();
        RESTORED.set(true);
        if (Waiting.forSuccess("Cannot Open Project", file, () -> projects.open(file))) {
            Preferences.setProject(Documents.locate(file).toString());
            Views.reveal(page, MapEditors.PROJECT_VIEW_ID);
        }
    }

    public static void close() {
        projects().closeCurrent();
        Preferences.setProject("");
    }

    /** Only the first call does anything. A project that has gone stays closed. */
    public static void restore() {
        String last = Preferences.project();
        Projects projects = projects();
        if (!RESTORED.getAndSet(true) && new File(last).isFile()) {
            Job.createSystem("Opening the project", monitor -> {
                        try {
                            projects.open(Path.of(last));
                        } catch (ProblemException unreadable) {
                            Reports.showError("Cannot Open Project", Path.of(last), unreadable);
                        }
                    })
                    .schedule();
        }
    }

    /** The listener hears when the project that a file belongs to has changed, for as long as the widget lives too. */
    public static Subscription follow(Widget owner, Supplier<Path> file, Consumer<Project> listener) {
        AtomicBoolean closed = new AtomicBoolean();
        Runnable update = Widgets.soon(owner, 100, () -> {
            if (!closed.get()) {
                listener.accept(projects().projectFor(file.get()));
            }
        });
        Subscription changes = projects().onChange(unused -> update.run());
        return () -> {
            closed.set(true);
            changes.close();
        };
    }

    /** For a session on what is in this file. */
    public static SessionTopics topicsOf(EditSession session, Supplier<Path> file) {
        return new SessionTopics(session, file, () -> projects().projectFor(file.get()));
    }
}
