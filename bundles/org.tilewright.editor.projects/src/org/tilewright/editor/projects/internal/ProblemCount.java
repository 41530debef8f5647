package org.tilewright.editor.projects.internal;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.DocumentEditor;
import org.tilewright.editor.internal.Front;
import org.tilewright.editor.internal.Views;
import org.tilewright.model.internal.Counts;

/** Says at the bottom of the window how many problems the open files have, and leads to them. */
public final class ProblemCount extends WorkbenchWindowControlContribution {
    private static final int WIDTH_POINTS = 130;

    private boolean watching;

    @Override
    protected Control createControl(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(8, 0).applyTo(bar);
        Link count = new Link(bar, SWT.NONE);
        GridDataFactory.swtDefaults()
                .grab(true, true)
                .hint(WIDTH_POINTS, SWT.DEFAULT)
                .applyTo(count);
        IWorkbenchWindow window = getWorkbenchWindow();
        count.addListener(SWT.Selection, event -> Views.activate(window.getActivePage(), MapEditors.PROBLEMS_VIEW_ID));
        watching = false;
        // The window has no page yet when its bars are made.
        Front.follow(window, bar, DocumentEditor::history, front -> {
            if (front.isPresent() && !watching) {
                watching = true;
                new ProblemWatch(window.getActivePage(), bar, found -> {
                    count.setText(found.isEmpty() ? "" : "<a>" + Counts.of(found.size(), "problem") + "</a>");
                    bar.layout();
                });
            }
            return List.of();
        });
        return bar;
    }
}
