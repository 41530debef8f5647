package org.tilewright.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.Widgets;

/** File > Recent Files. */
public final class RecentMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        List<IContributionItem> items = new ArrayList<>();
        List<Path> files = FileHistory.recent();
        for (Path file : files) {
            String text = "&" + (items.size() + 1) % 10 + "  "
                    + LegacyActionTools.escapeMnemonics(file.getFileName() + "   (" + file.getParent() + ")");
            // An action takes whatever follows its last tab, or else its last @, for a key.
            items.add(new ActionContributionItem(Widgets.action(
                    text + "\t",
                    null,
                    () -> MapEditors.open(
                            PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), file))));
        }
        IAction clear = Widgets.action("&Clear Recent Files", null, FileHistory::clearRecent);
        clear.setEnabled(!files.isEmpty());
        items.add(new Separator());
        items.add(new ActionContributionItem(clear));
        return items.toArray(IContributionItem[]::new);
    }
}
