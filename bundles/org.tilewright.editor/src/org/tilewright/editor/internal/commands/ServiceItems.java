package org.tilewright.editor.internal.commands;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.eclipse.ui.services.IServiceLocator;
import org.tilewright.editor.internal.ActiveMapTracker;
import org.tilewright.editor.internal.Services;
import org.tilewright.overlays.Overlays;
import org.tilewright.render.Renderers;
import org.tilewright.tools.Tools;

/** Menu and toolbar items for the tools, overlays and renderers that are installed. */
public final class ServiceItems {
    private ServiceItems() {}

    static List<IContributionItem> forTools(IServiceLocator window) {
        return Services.get(Tools.class).all().stream()
                .<IContributionItem>map(tool -> {
                    CommandContributionItemParameter item =
                            item(window, SelectToolHandler.COMMAND, tool.name(), CommandContributionItem.STYLE_RADIO);
                    item.parameters = Map.of(SelectToolHandler.TOOL, tool.id());
                    item.icon = ImageDescriptor.createFromURL(tool.icon());
                    return new CommandContributionItem(item);
                })
                .toList();
    }

    private static CommandContributionItemParameter item(
            IServiceLocator window, String command, String name, int style) {
        CommandContributionItemParameter item = new CommandContributionItemParameter(window, null, command, style);
        item.label = name;
        item.tooltip = name;
        return item;
    }

    /** The Tools menu. */
    public static final class ToolsMenu extends CompoundContributionItem {
        @Override
        protected IContributionItem[] getContributionItems() {
            return forTools(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
                    .toArray(IContributionItem[]::new);
        }
    }

    /** The overlays in the View menu. */
    public static final class OverlaysMenu extends CompoundContributionItem {
        @Override
        protected IContributionItem[] getContributionItems() {
            IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
            return Services.get(Overlays.class).all().stream()
                    .map(overlay -> {
                        CommandContributionItemParameter item = item(
                                window,
                                ToggleOverlayHandler.COMMAND,
                                overlay.name(),
                                CommandContributionItem.STYLE_CHECK);
                        item.parameters = Map.of(ToggleOverlayHandler.OVERLAY, overlay.id());
                        return new CommandContributionItem(item);
                    })
                    .toArray(IContributionItem[]::new);
        }
    }

    /** The renderers in the View menu. */
    public static final class RenderersMenu extends CompoundContributionItem {
        @Override
        protected IContributionItem[] getContributionItems() {
            IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
            Map<String, String> namesById = new LinkedHashMap<>(Map.of("", "Automatic"));
            Services.get(Renderers.class).all().forEach(renderer -> namesById.put(renderer.id(), renderer.name()));
            return namesById.entrySet().stream()
                    .map(choice -> {
                        CommandContributionItemParameter item = item(
                                window,
                                SelectRendererHandler.COMMAND,
                                choice.getValue(),
                                CommandContributionItem.STYLE_RADIO);
                        item.parameters = Map.of(SelectRendererHandler.RENDERER, choice.getKey());
                        return new CommandContributionItem(item);
                    })
                    .toArray(IContributionItem[]::new);
        }
    }

    /** The tools in the toolbar. */
    public static final class ToolButtons extends WorkbenchWindowControlContribution {
        @Override
        protected Control createControl(Composite parent) {
            if (getWorkbenchWindow() == null) {
                // The platform builds the toolbar once before the window exists, and again after.
                return new Composite(parent, SWT.NONE);
            }
            ToolBarManager buttons = new ToolBarManager(SWT.FLAT | getOrientation());
            List<IContributionItem> items = forTools(getWorkbenchWindow());
            items.forEach(buttons::add);
            Control bar = buttons.createControl(parent);
            ActiveMapTracker.follow(getWorkbenchWindow(), bar, map -> {
                items.forEach(IContributionItem::update);
                return List.of();
            });
            bar.addDisposeListener(event -> items.forEach(IContributionItem::dispose));
            return bar;
        }
    }
}
