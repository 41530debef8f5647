package org.tilewright.app;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.tilewright.extensions.internal.Extension;
import org.tilewright.extensions.internal.Extensions;

/** A switch for each extension, and the way to their folder. */
public final class ExtensionsMenu extends CompoundContributionItem {
    @Override
    protected IContributionItem[] getContributionItems() {
        Extensions extensions = ExtensionHost.service();
        List<IContributionItem> items = new ArrayList<>();
        for (Extension extension : extensions.all()) {
            Action toggle = action(
                    extension.name(),
                    IAction.AS_CHECK_BOX,
                    () -> extensions.setRunning(extension, !extension.isRunning()));
            toggle.setChecked(extension.isRunning());
            items.add(new ActionContributionItem(toggle));
        }
        items.add(new Separator());
        extensions
                .folder()
                .ifPresent(folder -> items.add(new ActionContributionItem(action(
                        "Open Extensions Folder", IAction.AS_PUSH_BUTTON, () -> Program.launch(folder.toString())))));
        return items.toArray(IContributionItem[]::new);
    }

    private static Action action(String text, int style, Runnable task) {
        return new Action(LegacyActionTools.escapeMnemonics(text), style) {
            @Override
            public void run() {
                task.run();
            }
        };
    }
}
