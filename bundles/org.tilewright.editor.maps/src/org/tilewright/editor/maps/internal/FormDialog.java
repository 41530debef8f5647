package org.tilewright.editor.maps.internal;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.editor.internal.OpenMap;

/** A dialog about one map that asks for one value. OK is disabled, with the reason, while a field is bad. */
abstract class FormDialog<T> extends Dialog {
    final OpenMap map;
    private final String title;
    private Optional<T> value = Optional.empty();

    FormDialog(Shell parent, String title, OpenMap map) {
        super(parent);
        this.map = map;
        this.title = title;
    }

    /** Adds the fields, and returns what reads them. */
    abstract Supplier<T> fill(Form form);

    /** Runs after OK, once the dialog has closed. */
    abstract void accept(T chosen);

    /** Runs whenever the fields have changed and are good. */
    void preview(T chosen) {}

    final void ask() {
        boolean accepted = open() == OK;
        map.session().proposals().pin(null);
        if (accepted) {
            value.ifPresent(this::accept);
        }
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        Form form = new Form(area);
        Supplier<T> reader = fill(form);
        Composite problem = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(problem);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(problem);
        new Label(problem, SWT.NONE).setImage(getImage(DLG_IMG_MESSAGE_ERROR));
        Label reason = new Label(problem, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(0, convertHeightInCharsToPixels(2))
                .applyTo(reason);
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(problem.getChildren()[0]);
        form.onChange(() -> {
            try {
                value = Optional.of(reader.get());
            } catch (IllegalArgumentException bad) {
                value = Optional.empty();
                reason.setText(LegacyActionTools.escapeMnemonics(bad.getMessage()));
            }
            problem.setVisible(value.isEmpty());
            Optional.ofNullable(getButton(IDialogConstants.OK_ID)).ifPresent(ok -> ok.setEnabled(value.isPresent()));
            value.ifPresent(this::preview);
        });
        form.changed();
        return area;
    }
}
