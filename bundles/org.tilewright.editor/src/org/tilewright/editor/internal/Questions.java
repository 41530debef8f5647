package org.tilewright.editor.internal;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Asks the user to press one of a few buttons. */
public final class Questions {
    private Questions() {}

    /** Returns the index of the button that was pressed, or -1. The first is the default. The question is plain text. */
    public static int ask(Shell parent, String title, String question, String... buttons) {
        return MessageDialog.open(
                MessageDialog.QUESTION, parent, title, LegacyActionTools.escapeMnemonics(question), SWT.SHEET, buttons);
    }
}
