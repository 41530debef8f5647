package org.tilewright.editor.internal;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** Fills an editor with a message in place of its map, and perhaps a progress bar. */
final class Placeholder {
    private static final int BAR_POINTS = 260;
    private static final int TEXT_POINTS = 480;

    private final Composite area;
    private final ProgressBar bar;

    Placeholder(Composite parent, String message) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().spacing(0, 10).applyTo(area);
        Label text = new Label(area, SWT.WRAP | SWT.CENTER);
        text.setText(LegacyActionTools.escapeMnemonics(message));
        GridDataFactory.swtDefaults()
                .grab(true, true)
                .align(SWT.CENTER, SWT.END)
                .hint(TEXT_POINTS, SWT.DEFAULT)
                .applyTo(text);
        bar = new ProgressBar(area, SWT.SMOOTH);
        bar.setVisible(false);
        GridDataFactory.swtDefaults()
                .grab(true, true)
                .align(SWT.CENTER, SWT.BEGINNING)
                .hint(BAR_POINTS, SWT.DEFAULT)
                .applyTo(bar);
    }

    /** Adds a button under the bar. */
    void offerCancel(Runnable cancel) {
        ((GridData) bar.getLayoutData()).grabExcessVerticalSpace = false;
        GridDataFactory.swtDefaults()
                .grab(true, true)
                .align(SWT.CENTER, SWT.BEGINNING)
                .applyTo(Widgets.button(area, SWT.PUSH, "Cancel", cancel));
    }

    void showProgress(int percent) {
        if (!bar.isDisposed()) {
            bar.setVisible(true);
            bar.setSelection(percent);
        }
    }

    boolean isDisposed() {
        return area.isDisposed();
    }

    void dispose() {
        area.dispose();
    }
}
