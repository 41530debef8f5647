package org.tilewright.editor.internal;

import java.time.Duration;
import java.util.Arrays;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Subscription;

/** The few ways in which forms are put together. A grid has a column of labels and one of fields. */
public final class Widgets {
    /** Legible in both themes, and weaker than either one's text. */
    public static final Color FAINT = new Color(0x85, 0x8D, 0x98);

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

    /** Closes the subscriptions when the widget is disposed. */
    public static void own(Widget owner, Subscription... subscriptions) {
        owner.addDisposeListener(event -> Arrays.stream(subscriptions).forEach(Subscription::close));
    }

    /** Gives what any thread may run to have {@code task} run soon, once for a burst of calls, while the widget lives. */
    public static Runnable soon(Widget owner, int millis, Runnable task) {
        Display display = owner.getDisplay();
        Throttler throttler = new Throttler(display, Duration.ofMillis(millis), () -> {
            if (!owner.isDisposed()) {
                task.run();
            }
        });
        return throttler::throttledAsyncExec;
    }

    public static IAction action(String text, @Nullable ImageDescriptor icon, Runnable task) {
        return new Action(text, icon) {
            @Override
            public void run() {
                task.run();
            }
        };
    }

    /** A context menu that {@code filler} fills each time that it opens. */
    public static void popUp(Control control, IMenuListener filler) {
        MenuManager menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(filler);
        control.setMenu(menu.createContextMenu(control));
        control.addDisposeListener(event -> menu.dispose());
    }

    /** Users' text, for a label or a menu item, where an ampersand or a tab would mean something. */
    public static String literal(String text) {
        return LegacyActionTools.escapeMnemonics(text.replace('\t', ' '));
    }
}
