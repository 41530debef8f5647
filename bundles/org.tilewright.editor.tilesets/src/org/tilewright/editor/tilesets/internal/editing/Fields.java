package org.tilewright.editor.tilesets.internal.editing;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Fields that report what the user enters, and not what they are told to show. */
final class Fields {
    private boolean showing;
    private boolean entering;

    /** {@code entered} runs after each change by the user. */
    void listen(Control field, Runnable entered) {
        field.addListener(SWT.Modify, event -> {
            if (!showing) {
                entering = true;
                try {
                    entered.run();
                } finally {
                    entering = false;
                }
            }
        });
    }

    /** Unless the user is typing, whose text need not be the value's own spelling. */
    void show(Text field, String text) {
        if (!field.getText().equals(text)) {
            quietly(() -> field.setText(text));
        }
    }

    void show(Spinner field, int value) {
        if (field.getSelection() != value) {
            quietly(() -> field.setSelection(value));
        }
    }

    private void quietly(Runnable change) {
        if (!entering) {
            showing = true;
            change.run();
            showing = false;
        }
    }
}
