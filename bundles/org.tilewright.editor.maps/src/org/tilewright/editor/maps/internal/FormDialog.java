package org.tilewright.editor.maps.internal;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.StatusDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.OpenMap;

/** A dialog about one map that asks for one value. OK is disabled, with the reason, while a field is bad. */
abstract class FormDialog<T> extends StatusDialog {
    final OpenMap map;
    private Optional<T> value = Optional.empty();

    FormDialog(Shell parent, String title, OpenMap map) {
        super(parent);
        this.map = map;
        setTitle(title);
        setHelpAvailable(false);
    }

    /** Adds the fields, and returns what reads them. */
    abstract Supplier<T> fill(Form form);

    /** Runs after OK, once the dialog has closed. */
    abstract void accept(T chosen);

    /** Runs whenever the fields have changed and are good. */
    void preview(T chosen) {}

    final void ask() {
        boolean accepted = open() == OK;
        map.session().proposals().hover(null);
        if (accepted) {
            value.ifPresent(this::accept);
        }
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        Form form = new Form(area);
        Supplier<T> reader = fill(form);
        form.onChange(() -> {
            try {
                T chosen = reader.get();
                value = Optional.of(chosen);
                updateStatus(Status.OK_STATUS);
                preview(chosen);
            } catch (IllegalArgumentException bad) {
                value = Optional.empty();
                updateStatus(Status.error(bad.getMessage()));
            }
        });
        form.changed();
        return area;
    }
}
