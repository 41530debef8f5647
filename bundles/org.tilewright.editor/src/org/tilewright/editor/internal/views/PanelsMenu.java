package org.tilewright.editor.internal.views;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.editor.internal.Services;

/** An item for each panel that is installed. */
public final class PanelsMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        return Services.get(Panels.class).all().stream()
                .map(panel -> new ActionContributionItem(new Action(LegacyActionTools.escapeMnemonics(panel.name())) {
                    @Override
                    public void run() {
                        PanelView.show(
                                PlatformUI.getWorkbench()
                                        .getActiveWorkbenchWindow()
                                        .getActivePage(),
                                panel);
                    }
                }))
                .toArray(IContributionItem[]::new);
    }
}
