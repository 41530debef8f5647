package org.tilewright.editor.teams.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.part.ViewPart;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.versions.Resolution;
import org.tilewright.documents.internal.versions.Resolutions;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.MapKeys;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.TileMap;

/** Walks through the conflicts that a merge has left in the file in front. */
public final class ConflictsView extends ViewPart {
    private final Resolutions resolutions = Services.get(Resolutions.class);
    private Optional<ConflictList> list = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        MapKeys.activateIn(getSite(), parent);
        IWorkbenchWindow window = getSite().getWorkbenchWindow();
        ConflictList made = new ConflictList(
                parent,
                conflict -> Front.editor(window)
                        .ifPresent(editor -> editor.whenOpen(open -> editor.showTiles(conflict.tiles()))));
        list = Optional.of(made);
        Runnable update = Widgets.soon(parent, 1, () -> {
            Optional<Resolution> front =
                    Front.path(window).map(Documents::locate).flatMap(resolutions::of);
            made.show(
                    front,
                    Front.stage(window)
                            .filter(stage -> front.filter(
                                            each -> each.document().asset() instanceof TileMap)
                                    .isPresent()));
            setPartName("Conflicts"
                    + front.map(each -> each.undecided().size())
                            .filter(count -> count > 0)
                            .map(count -> " (" + count + ")")
                            .orElse(""));
        });
        IPartListener2 leaving = new IPartListener2() {
            @Override
            public void partDeactivated(IWorkbenchPartReference part) {
                made.stopTrying();
            }
        };
        getSite().getPage().addPartListener(leaving);
        Widgets.own(
                parent,
                resolutions.onChange(unused -> update.run()),
                () -> getSite().getPage().removePartListener(leaving));
        Front.follow(window, parent, DocumentEditor::history, front -> {
            update.run();
            return List.of();
        });
    }

    @Override
    public void setFocus() {
        list.ifPresent(ConflictList::setFocus);
    }
}
