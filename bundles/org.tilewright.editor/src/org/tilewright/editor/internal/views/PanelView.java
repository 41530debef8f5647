package org.tilewright.editor.internal.views;

import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.Panel;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.Subscription;

/** Shows the panel whose id is its secondary id, for as long as that is installed. */
public final class PanelView extends ViewPart {
    private static final String ID = "org.tilewright.editor.panel";

    private @Nullable Composite area;

    static void show(IWorkbenchPage page, Panel panel) {
        try {
            page.showView(ID, panel.id(), IWorkbenchPage.VIEW_ACTIVATE);
        } catch (PartInitException failure) {
            ILog.get().error("Cannot show " + panel.name(), failure);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        area = parent;
        Panels panels = Services.get(Panels.class);
        Panel panel = panels.all().stream()
                .filter(each -> each.id().equals(getViewSite().getSecondaryId()))
                .findFirst()
                .orElse(null);
        Display display = parent.getDisplay();
        if (panel == null) {
            display.asyncExec(() -> close(parent));
            return;
        }
        Subscription watching = panels.onRemoval(gone -> {
            if (gone.equals(panel)) {
                display.asyncExec(() -> close(parent));
            }
        });
        Widgets.own(parent, watching);
        setPartName(panel.name());
        setTitleImage(JFaceResources.managerFor(parent).create(ImageDescriptor.createFromURL(panel.icon())));
        panel.fill(parent);
    }

    @Override
    public void setFocus() {
        if (area != null) {
            area.setFocus();
        }
    }

    private void close(Composite parent) {
        if (!parent.isDisposed()) {
            getSite().getPage().hideView(this);
        }
    }
}
