package org.tilewright.editor.internal;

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

/** Follows the map or the history that is in front in one window, for views and bars. Use it on the UI thread. */
public final class ActiveMapTracker<T> implements IPartListener2 {
    private final IWorkbenchWindow window;
    private final Function<@Nullable IEditorPart, Optional<T>> subject;
    private final Function<Optional<T>, List<Subscription>> follower;
    private final IPropertyListener loadListener = (source, property) -> update();
    private @Nullable IEditorPart editor;
    private Optional<T> current = Optional.empty();
    private List<Subscription> subscriptions;

    private ActiveMapTracker(
            IWorkbenchWindow window,
            Function<@Nullable IEditorPart, Optional<T>> subject,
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
    public static void follow(
            IWorkbenchWindow window, Widget owner, Function<Optional<OpenMap>, List<Subscription>> follower) {
        new ActiveMapTracker<OpenMap>(
                        window, front -> front instanceof MapEditor editor ? editor.map() : Optional.empty(), follower)
                .start(owner);
    }

    /** As {@link #follow}, for the history of any {@link HistoryEditor}. */
    public static void followHistory(
            IWorkbenchWindow window, Widget owner, Function<Optional<History>, List<Subscription>> follower) {
        new ActiveMapTracker<>(window, HistoryEditor::historyOf, follower).start(owner);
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
        Optional<T> next = subject.apply(front);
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
