package org.tilewright.editor.tools.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.jface.action.ContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.ObjectLayer;
import org.tilewright.overlays.MapStage;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.objects.ObjectCommands;
import org.tilewright.tools.internal.objects.ObjectEdits;

/** The object layers that the selected objects can be moved to, the top one first. */
public final class ObjectLayersMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        return Front.stage(PlatformUI.getWorkbench().getActiveWorkbenchWindow()).stream()
                .map(MapStage::session)
                .flatMap(session -> {
                    List<ObjectLayer> layers = new ArrayList<>(ObjectEdits.layersOf(session.map()));
                    Collections.reverse(layers);
                    return layers.stream().map(layer -> itemFor(session, layer));
                })
                .toArray(IContributionItem[]::new);
    }

    private static IContributionItem itemFor(EditSession session, ObjectLayer layer) {
        return new ContributionItem() {
            @Override
            public void fill(Menu menu, int index) {
                MenuItem item = new MenuItem(menu, SWT.PUSH, index);
                item.setText(Widgets.literal(layer.name()));
                item.addListener(SWT.Selection, event -> new ObjectCommands(session).moveToLayer(layer.id()));
            }
        };
    }
}
