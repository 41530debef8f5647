package org.tilewright.editor.tilesets.internal;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;

/** The few ways in which this bundle's forms are put together. A grid has a column of labels and one of fields. */
public final class Widgets {
    private Widgets() {}

    public static Composite grid(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(10, 6).applyTo(grid);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(grid);
        return grid;
    }

    /** Across a grid. */
    public static Label heading(Composite grid, String text) {
        Label heading = new Label(grid, SWT.NONE);
        heading.setText(text);
        heading.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        GridDataFactory.fillDefaults().span(2, 1).hint(40, SWT.DEFAULT).applyTo(heading);
        return heading;
    }

    /** A label, and beside it room for so many controls. */
    public static Composite row(Composite grid, String label, int controls) {
        new Label(grid, SWT.NONE).setText(label);
        return strip(grid, controls);
    }

    public static Composite strip(Composite parent, int controls) {
        Composite strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(controls).applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
        return strip;
    }

    public static Text text(Composite parent) {
        Text text = new Text(parent, SWT.BORDER);
        text.addListener(SWT.FocusIn, event -> text.selectAll());
        stretch(text, 60);
        return text;
    }

    public static Spinner number(Composite parent, int least, int most) {
        Spinner number = new Spinner(parent, SWT.BORDER);
        number.setValues(Math.max(0, least), least, most, 0, 1, 8);
        return number;
    }

    public static Button button(Composite parent, int style, String text, Runnable action) {
        Button button = new Button(parent, style);
        button.setText(text);
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    /** Gives a control the spare width of its row. It asks for {@code width}, whatever its text. */
    public static void stretch(Control control, int width) {
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(control);
    }

    /** For a control in a grid layout, which gives its room to the others while it is hidden. */
    public static void setShown(Control control, boolean shown) {
        control.setVisible(shown);
        ((GridData) control.getLayoutData()).exclude = !shown;
        control.requestLayout();
    }

    /** After a part has hidden or disposed controls. If one had the focus, the window would otherwise get no keys. */
    public static void refocus(IWorkbenchPart part) {
        if (part.equals(part.getSite().getPage().getActivePart())) {
            part.setFocus();
        }
    }

    /** Runs {@code listener} after a switch of the theme has given {@code area} another background. */
    public static void onThemeSwitch(Composite area, Runnable listener) {
        IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
        Display display = area.getDisplay();
        RGB[] shown = {area.getBackground().getRGB()};
        IPropertyChangeListener colours = event -> display.asyncExec(() -> {
            if (!area.isDisposed() && !area.getBackground().getRGB().equals(shown[0])) {
                shown[0] = area.getBackground().getRGB();
                listener.run();
            }
        });
        themes.addPropertyChangeListener(colours);
        area.addDisposeListener(event -> themes.removePropertyChangeListener(colours));
    }
}
