package org.tilewright.app;

import java.util.Arrays;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IParameterValues;
import org.eclipse.e4.ui.css.swt.theme.ITheme;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.menus.UIElement;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.commands.RadioItems;

/** Switches to the theme that the command's parameter names. The platform remembers it. */
public final class ThemeHandler extends AbstractHandler implements IElementUpdater {
    private static final String THEME = "org.tilewright.app.theme";

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        String theme = event.getParameter(THEME);
        if (!RadioItems.isSwitchedOff(event) && !isActive(theme)) {
            Arrays.stream(Display.getCurrent().getShells()).forEach(ThemeHandler::forgetColours);
            Services.get(IThemeEngine.class).setTheme(theme, true);
        }
        Services.get(ICommandService.class).refreshElements(event.getCommand().getId(), null);
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(isActive(String.valueOf(parameters.get(THEME))));
    }

    private static boolean isActive(String theme) {
        ITheme active = Services.get(IThemeEngine.class).getActiveTheme();
        return active != null && active.getId().equals(theme);
    }

    /** The platform leaves a widget the old theme's colours wherever the new one names none. */
    private static void forgetColours(Control control) {
        control.setBackground(null);
        control.setForeground(null);
        if (control instanceof ToolBar bar) {
            for (ToolItem item : bar.getItems()) {
                item.setBackground(null);
                item.setForeground(null);
            }
        }
        if (control instanceof Composite parent) {
            Arrays.stream(parent.getChildren()).forEach(ThemeHandler::forgetColours);
        }
    }

    /** Names the themes for the command finder and the Keys page. */
    public static final class Names implements IParameterValues {
        @Override
        public Map<String, String> getParameterValues() {
            return Map.of(
                    "Dark Theme",
                    "org.eclipse.e4.ui.css.theme.e4_dark",
                    "Light Theme",
                    "org.eclipse.e4.ui.css.theme.e4_default");
        }
    }
}
