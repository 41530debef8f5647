package org.tilewright.editor.internal.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.eclipse.ui.services.IServiceLocator;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Services;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.tools.internal.Tools;

/** Menu and toolbar items for the tools, overlays and renderers that are installed. */
public final class ServiceItems {
    private ServiceItems() {}

    static List<IContributionItem> forTools(IServiceLocator window) {
        return Services.get(Tools.class).all().stream()
                .<IContributionItem>map(tool -> {
                    CommandContributionItemParameter item =
                            item(window, SelectToolHandler.COMMAND, tool.name(), CommandContributionItem.STYLE_RADIO);
                    item.id = SelectToolHandler.COMMAND + "." + tool.id();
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
            return new ServiceNames.OfRenderers()
                    .getParameterValues().entrySet().stream()
                            .map(choice -> {
                                CommandContributionItemParameter item = item(
                                        window,
                                        SelectRendererHandler.COMMAND,
                                        choice.getKey(),
                                        CommandContributionItem.STYLE_RADIO);
                                item.parameters = Map.of(SelectRendererHandler.RENDERER, choice.getValue());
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
            forTools(getWorkbenchWindow()).forEach(buttons::add);
            Control bar = buttons.createControl(parent);
            Front.follow(getWorkbenchWindow(), bar, DocumentEditor::stage, stage -> {
                Arrays.stream(buttons.getItems()).forEach(IContributionItem::update);
                return List.of();
            });
            Display display = bar.getDisplay();
            Subscription changes = Services.get(Tools.class).onChange(unused -> {
                if (!display.isDisposed()) {
                    display.asyncExec(() -> refill(buttons, bar));
                }
            });
            bar.addDisposeListener(event -> {
                changes.close();
                Arrays.stream(buttons.getItems()).forEach(IContributionItem::dispose);
            });
            return bar;
        }

        private void refill(ToolBarManager buttons, Control bar) {
            if (!bar.isDisposed()) {
                IContributionItem[] old = buttons.getItems();
                buttons.removeAll();
                forTools(getWorkbenchWindow()).forEach(buttons::add);
                buttons.update(true);
                Arrays.stream(old).forEach(IContributionItem::dispose);
                // The item of the window's toolbar that holds this one keeps the width that it was made with.
                for (Control holder = bar; holder != null; holder = holder.getParent()) {
                    for (ToolItem item :
                            holder.getParent() instanceof ToolBar outer ? outer.getItems() : new ToolItem[0]) {
                        if (holder.equals(item.getControl())) {
                            item.setWidth(holder.computeSize(SWT.DEFAULT, SWT.DEFAULT, true).x);
                            item.getParent().pack(true);
                        }
                    }
                }
                bar.requestLayout();
            }
        }
    }
}
