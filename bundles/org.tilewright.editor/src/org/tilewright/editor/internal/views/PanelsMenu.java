package org.tilewright.editor.internal.views;

import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.editor.Panel;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;

/** An item for each panel that is installed. */
public final class PanelsMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        return Services.get(Panels.class).all().stream()
                .map(panel -> new ActionContributionItem(
                        Widgets.action(LegacyActionTools.escapeMnemonics(panel.name()), null, () -> show(panel))))
                .toArray(IContributionItem[]::new);
    }

    private static void show(Panel panel) {
        PanelView.show(PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), panel);
    }
}
