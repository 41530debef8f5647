package org.tilewright.editor.properties.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.model.PropertyValue;
import org.tilewright.tools.internal.properties.PropertyType;

/** Asks for a name, a type, or both. It stays open, with the reason, for as long as they are refused. */
final class NameDialog extends Dialog {
    private static final int FIELD_POINTS = 260;

    private final String title;
    private final Optional<String> firstName;
    private final List<PropertyType> types;
    private final BiConsumer<String, PropertyValue> edit;
    private BooleanSupplier attempt = () -> false;
    private String name;

    /** It asks for a name only if there is a {@code firstName}, and for a type only if there are {@code types}. */
    NameDialog(
            Shell parent,
            String title,
            Optional<String> firstName,
            List<PropertyType> types,
            BiConsumer<String, PropertyValue> edit) {
        super(parent);
        this.title = title;
        this.firstName = firstName;
        this.types = types;
        this.edit = edit;
        name = firstName.orElse("");
    }

    /** The name that was taken. With nothing to ask, it does not open. */
    Optional<String> ask() {
        if (firstName.isEmpty() && types.isEmpty()) {
            edit.accept(name, valueAt(0));
            return Optional.of(name);
        }
        return open() == OK ? Optional.of(name) : Optional.empty();
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText(title);
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        Composite grid = Widgets.grid(area);
        Optional<Text> nameField = firstName.map(first -> {
            Text field = Widgets.text(Widgets.row(grid, "&Name:", 1));
            field.setText(first);
            Widgets.stretch(field, FIELD_POINTS);
            return field;
        });
        Optional<Combo> typeField = Optional.of(types)
                .filter(some -> !some.isEmpty())
                .map(some -> {
                    Combo field = new Combo(Widgets.row(grid, "&Type:", 1), SWT.READ_ONLY);
                    some.forEach(type -> field.add(type.name()));
                    field.select(0);
                    Widgets.stretch(field, FIELD_POINTS);
                    return field;
                });
        nameField.ifPresent(Text::selectAll);
        grid.setFocus();
        Explanation reason = new Explanation(area, 1);
        attempt = () -> reason.attempt(() -> {
            name = nameField.map(Text::getText).orElse("");
            edit.accept(name, valueAt(typeField.map(Combo::getSelectionIndex).orElse(0)));
        });
        return area;
    }

    @Override
    protected void okPressed() {
        if (attempt.getAsBoolean()) {
            super.okPressed();
        }
    }

    private PropertyValue valueAt(int index) {
        return types.isEmpty()
                ? new PropertyValue.Scalar(PropertyValue.Kind.STRING, "")
                : types.get(index).blank();
    }
}
