package org.tilewright.editor.maps.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.ColorSelector;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.Colours;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.internal.maps.Entries;

/** Labelled rows of fields. Reading a field that holds a bad value is an {@link IllegalArgumentException} for the user. */
final class Form {
    private static final int NUMBER_POINTS = 64;
    private static final int TEXT_POINTS = 240;
    private static final double FAR = 1e9;

    private final Composite body;
    private final List<Runnable> listeners = new ArrayList<>();
    private Composite row;

    Form(Composite parent) {
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).spacing(12, 6).applyTo(body);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        row = body;
    }

    Composite body() {
        return body;
    }

    /** The listener runs after each change to any field. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void changed() {
        listeners.forEach(Runnable::run);
    }

    /** Starts a row, which takes the fields that are made next. */
    Composite row(String label) {
        Label caption = new Label(body, SWT.NONE);
        caption.setText(label);
        GridDataFactory.swtDefaults().applyTo(caption);
        row = new Composite(body, SWT.NONE);
        row.setData(caption);
        GridLayoutFactory.fillDefaults().numColumns(0).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    /** Keeps the latest row out of the form while it does not apply. */
    void showRowIf(BooleanSupplier applies) {
        List<Control> parts = List.of(row, (Control) row.getData());
        onChange(() -> {
            boolean shown = applies.getAsBoolean();
            if (parts.get(0).getVisible() != shown) {
                for (Control part : parts) {
                    part.setVisible(shown);
                    ((GridData) part.getLayoutData()).exclude = !shown;
                }
                body.layout();
                Shell shell = body.getShell();
                if (shell.isVisible()) {
                    shell.setSize(
                            shell.getSize().x,
                            Math.max(shell.getSize().y, shell.computeSize(SWT.DEFAULT, SWT.DEFAULT).y));
                }
            }
        });
    }

    Label note(String text) {
        Label label = new Label(cell(), SWT.NONE);
        label.setText(text);
        return label;
    }

    Text text(String value) {
        Text text = entry(value);
        Widgets.stretch(text, TEXT_POINTS);
        return text;
    }

    Field<Integer> whole(String name, int value, int least, int most) {
        Text text = number(String.valueOf(value), 1);
        return new Field<>(
                text,
                () -> Entries.whole(name, text.getText(), Math.min(least, value), Math.max(most, value)),
                next -> text.setText(String.valueOf(next)));
    }

    /** The arrow keys change it by {@code step}. */
    Field<Double> decimal(String name, double value, double least, double most, double step) {
        Text text = number(Entries.spelled(value), step);
        return new Field<>(
                text,
                () -> Entries.decimal(name, text.getText(), Math.min(least, value), Math.max(most, value)),
                next -> text.setText(Entries.spelled(next)));
    }

    /** Two numbers, across and down. */
    Supplier<PixelPoint> point(String name, double x, double y, double step) {
        Supplier<Double> across = decimal(name, x, -FAR, FAR, step);
        note("across,");
        Supplier<Double> down = decimal(name, y, -FAR, FAR, step);
        note("down");
        return () -> new PixelPoint(across.get(), down.get());
    }

    /** ARGB, as text and with the system's picker. Empty text stands for {@code none}. */
    Supplier<Integer> colour(String name, int value, int none) {
        Text text = entry(Entries.spelledColour(value, none));
        text.setMessage("None");
        GridDataFactory.swtDefaults().hint(NUMBER_POINTS * 3 / 2, SWT.DEFAULT).applyTo(text);
        Supplier<Integer> colour = () -> Entries.colour(name, text.getText(), none);
        ColorSelector picker = new ColorSelector(cell());
        picker.getButton().setToolTipText("Pick a colour");
        picker.addListener(event ->
                text.setText(Entries.spelledColour(0xFF00_0000 | Colours.rgbOf(picker.getColorValue()), none)));
        onChange(() -> picker.setColorValue(Colours.of(valid(colour).orElse(none))));
        return colour;
    }

    Button check(String label, boolean value) {
        Button check = Widgets.button(cell(), SWT.CHECK, label, this::changed);
        check.setSelection(value);
        return check;
    }

    void button(String label, Runnable action) {
        Widgets.button(cell(), SWT.PUSH, label, action);
    }

    <T> Field<T> choice(List<T> options, Function<T, String> label, T value) {
        Combo combo = new Combo(cell(), SWT.READ_ONLY);
        options.forEach(option -> combo.add(label.apply(option)));
        combo.select(Math.max(0, options.indexOf(value)));
        combo.addListener(SWT.Selection, event -> changed());
        return new Field<>(
                combo, () -> options.get(combo.getSelectionIndex()), next -> combo.select(options.indexOf(next)));
    }

    /** Among an enum's constants, named as in "Color dodge". */
    <T extends Enum<T>> Field<T> choice(T value) {
        return choice(List.of(value.getDeclaringClass().getEnumConstants()), Entries::nameOf, value);
    }

    /** Empty while the user has typed something bad. */
    private static <T> Optional<T> valid(Supplier<T> field) {
        try {
            return Optional.of(field.get());
        } catch (IllegalArgumentException shownByTheDialog) {
            return Optional.empty();
        }
    }

    /** The latest row, with room for one more control. */
    Composite cell() {
        ((GridLayout) row.getLayout()).numColumns++;
        return row;
    }

    private Text entry(String value) {
        Text text = new Text(cell(), SWT.BORDER);
        text.setText(value);
        text.addListener(SWT.FocusIn, event -> text.selectAll());
        text.addListener(SWT.FocusOut, event -> text.clearSelection());
        text.addListener(SWT.Modify, event -> changed());
        return text;
    }

    private Text number(String value, double step) {
        Text text = entry(value);
        GridDataFactory.swtDefaults().hint(NUMBER_POINTS, SWT.DEFAULT).applyTo(text);
        text.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_UP || event.keyCode == SWT.ARROW_DOWN) {
                BigDecimal change = BigDecimal.valueOf(event.keyCode == SWT.ARROW_UP ? step : -step);
                Entries.parsed(text.getText())
                        .filter(Double::isFinite)
                        .ifPresent(now -> text.setText(Entries.spelled(
                                BigDecimal.valueOf(now).add(change).doubleValue())));
                text.selectAll();
                event.doit = false;
            }
        });
        return text;
    }

    /** A control and its value. */
    record Field<T>(Control control, Supplier<T> reader, Consumer<T> writer) implements Supplier<T> {
        @Override
        public T get() {
            return reader.get();
        }

        void set(T value) {
            writer.accept(value);
        }
    }
}
