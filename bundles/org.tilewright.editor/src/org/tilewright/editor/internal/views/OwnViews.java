package org.tilewright.editor.internal.views;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.views.IViewDescriptor;

/** A menu item for each of Tilewright's views. */
public final class OwnViews extends CompoundContributionItem {
    private static final String OURS = "org.tilewright.";

    public static List<IViewDescriptor> all() {
        return Arrays.stream(PlatformUI.getWorkbench().getViewRegistry().getViews())
                .filter(view -> view.getId().startsWith(OURS) && !view.getAllowMultiple())
                .sorted(Comparator.comparing(IViewDescriptor::getLabel))
                .toList();
    }

    @Override
    protected IContributionItem[] getContributionItems() {
        return all().stream()
                .map(view -> {
                    CommandContributionItemParameter item = new CommandContributionItemParameter(
                            PlatformUI.getWorkbench().getActiveWorkbenchWindow(),
                            null,
                            IWorkbenchCommandConstants.VIEWS_SHOW_VIEW,
                            CommandContributionItem.STYLE_PUSH);
                    item.parameters = Map.of(IWorkbenchCommandConstants.VIEWS_SHOW_VIEW_PARM_ID, view.getId());
                    item.label = "&" + view.getLabel();
                    item.icon = view.getImageDescriptor();
                    return new CommandContributionItem(item);
                })
                .toArray(IContributionItem[]::new);
    }
}
