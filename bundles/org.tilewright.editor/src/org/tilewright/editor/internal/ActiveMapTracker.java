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
import org.tilewright.model.Subscription;

/** Follows the map that is in front in one window, for views and bars. Use it on the UI thread. */
public final class ActiveMapTracker implements IPartListener2 {
    private final IWorkbenchWindow window;
    private final Function<Optional<OpenMap>, List<Subscription>> follower;
    private final IPropertyListener loadListener = (source, property) -> update();
    private @Nullable IEditorPart editor;
    private Optional<OpenMap> current = Optional.empty();
    private List<Subscription> subscriptions;

    private ActiveMapTracker(IWorkbenchWindow window, Function<Optional<OpenMap>, List<Subscription>> follower) {
        this.window = window;
        this.follower = follower;
        subscriptions = follower.apply(current);
    }

    /**
     * Calls {@code follower} now and whenever another map, or none, is in front, until {@code owner} is disposed. The
     * subscriptions that it returns last until the next call.
     */
    public static void follow(
            IWorkbenchWindow window, Widget owner, Function<Optional<OpenMap>, List<Subscription>> follower) {
        ActiveMapTracker tracker = new ActiveMapTracker(window, follower);
        IPartService parts = window.getPartService();
        parts.addPartListener(tracker);
        owner.addDisposeListener(event -> {
            parts.removePartListener(tracker);
            tracker.watch(null);
            tracker.subscriptions.forEach(Subscription::close);
        });
        tracker.update();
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
        Optional<OpenMap> next = front instanceof MapEditor mapEditor ? mapEditor.map() : Optional.empty();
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
