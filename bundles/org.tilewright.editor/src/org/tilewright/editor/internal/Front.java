package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IPartService;
import org.eclipse.ui.IPropertyListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;

/** What the editor in front of one window holds, for commands, views and bars. Use it on the UI thread. */
public final class Front<T> implements IPartListener2 {
    private final IWorkbenchWindow window;
    private final Function<DocumentEditor, Optional<T>> subject;
    private final Function<Optional<T>, List<Subscription>> follower;
    private final IPropertyListener loadListener = (source, property) -> update();
    private @Nullable IEditorPart editor;
    private Optional<T> current = Optional.empty();
    private List<Subscription> subscriptions;

    private Front(
            IWorkbenchWindow window,
            Function<DocumentEditor, Optional<T>> subject,
            Function<Optional<T>, List<Subscription>> follower) {
        this.window = window;
        this.subject = subject;
        this.follower = follower;
        subscriptions = follower.apply(current);
    }

    /**
     * Calls {@code follower} now and whenever another map, or none, is in front, until {@code owner} is disposed. The
     * subscriptions that it returns last until the next call.
     */
    public static void followMap(
            IWorkbenchWindow window, Widget owner, Function<Optional<OpenMap>, List<Subscription>> follower) {
        follow(window, owner, MapEditor::mapOf, follower);
    }

    /** As {@link #followMap}, for anything that an editor may hold. */
    public static <T> void follow(
            IWorkbenchWindow window,
            Widget owner,
            Function<DocumentEditor, Optional<T>> subject,
            Function<Optional<T>, List<Subscription>> follower) {
        new Front<>(window, subject, follower).start(owner);
    }

    public static Optional<DocumentEditor> editor(@Nullable IWorkbenchWindow window) {
        IWorkbenchPage page = window == null ? null : window.getActivePage();
        return page != null && page.getActiveEditor() instanceof DocumentEditor editor
                ? Optional.of(editor)
                : Optional.empty();
    }

    public static Optional<MapStage> stage(@Nullable IWorkbenchWindow window) {
        return editor(window).flatMap(DocumentEditor::stage);
    }

    public static Optional<History> history(@Nullable IWorkbenchWindow window) {
        return editor(window).flatMap(DocumentEditor::history);
    }

    public static Optional<Path> path(@Nullable IWorkbenchWindow window) {
        return editor(window).map(DocumentEditor::path);
    }

    private void start(Widget owner) {
        IPartService parts = window.getPartService();
        parts.addPartListener(this);
        owner.addDisposeListener(event -> {
            parts.removePartListener(this);
            watch(null);
            subscriptions.forEach(Subscription::close);
        });
        update();
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        update();
    }

    @Override
    public void partBroughtToTop(IWorkbenchPartReference part) {
        update();
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        if (editor != null && editor.equals(part.getPart(false))) {
            switchTo(null);
        }
    }

    private void update() {
        IWorkbenchPage page = window.getActivePage();
        switchTo(page == null ? null : page.getActiveEditor());
    }

    private void switchTo(@Nullable IEditorPart front) {
        watch(front);
        Optional<T> next = front instanceof DocumentEditor ours ? subject.apply(ours) : Optional.empty();
        if (!next.equals(current)) {
            current = next;
            subscriptions.forEach(Subscription::close);
            subscriptions = follower.apply(next);
        }
    }

    private void watch(@Nullable IEditorPart front) {
        if (editor != null) {
            editor.removePropertyListener(loadListener);
        }
        editor = front;
        if (front != null) {
            front.addPropertyListener(loadListener);
        }
    }
}
