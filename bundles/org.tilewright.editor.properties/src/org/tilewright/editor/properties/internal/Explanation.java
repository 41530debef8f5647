package org.tilewright.editor.properties.internal;

import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.tilewright.editor.internal.Widgets;

/** A few lines that say what a row is, or why an edit was refused. */
final class Explanation {
    private final Label mark;
    private final Label words;
    private boolean complaining;

    Explanation(Composite parent, int lines) {
        Composite strip = Widgets.strip(parent, 2);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 4).applyTo(strip);
        mark = new Label(strip, SWT.NONE);
        mark.setImage(JFaceResources.getImage(Dialog.DLG_IMG_MESSAGE_ERROR));
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(mark);
        words = new Label(strip, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(40, lines * words.computeSize(SWT.DEFAULT, SWT.DEFAULT).y)
                .applyTo(words);
        say("");
    }

    void say(String text) {
        show(text, false);
    }

    /** As {@link #say}, unless it shows a refusal. */
    void update(String text) {
        if (!complaining) {
            say(text);
        }
    }

    /** Returns whether the edit was done. */
    boolean attempt(Runnable edit) {
        try {
            complaining = false;
            edit.run();
            return true;
        } catch (IllegalArgumentException refused) {
            show(String.valueOf(refused.getMessage()), true);
            return false;
        }
    }

    private void show(String text, boolean refusal) {
        complaining = refusal;
        if (!Widgets.literal(text).equals(words.getText()) || mark.getVisible() != refusal) {
            words.setText(Widgets.literal(text));
            words.setToolTipText(Widgets.literal(text));
            Widgets.setShown(mark, refusal);
        }
    }
}
