package org.tilewright.editor.internal.preferences;

import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.ColorFieldEditor;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.tilewright.documents.Conversion;
import org.tilewright.editor.internal.commands.ServiceNames;

/** A page of the Preferences dialog. */
public abstract class SettingsPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    private static final int NUMBER_DIGITS = 7;

    SettingsPage(String description) {
        super(GRID);
        setDescription(description);
    }

    @Override
    public final void init(IWorkbench workbench) {
        setPreferenceStore(Preferences.STORE);
    }

    final void addSwitch(String key, String label) {
        addField(new BooleanFieldEditor(key, label, getFieldEditorParent()));
    }

    final void addNumber(String key, String label, int least, int most) {
        IntegerFieldEditor field = new IntegerFieldEditor(key, label, getFieldEditorParent(), NUMBER_DIGITS);
        field.setValidRange(least, most);
        addField(field);
    }

    final void addChoice(String key, String label, Map<String, String> valuesByName) {
        addField(new ComboFieldEditor(
                key,
                label,
                valuesByName.entrySet().stream()
                        .map(choice -> new String[] {choice.getKey(), choice.getValue()})
                        .toArray(String[][]::new),
                getFieldEditorParent()));
    }

    /** The mouse and the renderer. */
    public static final class Canvas extends SettingsPage {
        public Canvas() {
            super("How maps are drawn, and what the mouse does on them.");
        }

        @Override
        protected void createFieldEditors() {
            if (getContainer() instanceof PreferenceDialog dialog) {
                // The other pages are below this one, where they would be overlooked.
                dialog.getTreeViewer()
                        .expandToLevel(dialog.getPreferenceManager().find("org.tilewright.preferences"), 1);
            }
            addSwitch(Preferences.WHEEL_ZOOMS, "The &wheel zooms, and Ctrl+wheel scrolls");
            addSwitch(Preferences.RIGHT_CLICK_ERASES, "Right-click &erases, and Alt+right-click captures a stamp");
            addChoice(Preferences.RENDERER, "&Renderer:", new ServiceNames.OfRenderers().getParameterValues());
        }
    }

    /** The grid's lines. */
    public static final class GridLines extends SettingsPage {
        public GridLines() {
            super("The lines between cells. Only orthogonal maps have major lines.");
        }

        @Override
        protected void createFieldEditors() {
            addField(new ColorFieldEditor(Preferences.GRID_COLOUR, "&Colour:", getFieldEditorParent()));
            addNumber(Preferences.GRID_OPACITY, "&Opacity (%):", 1, 100);
            addNumber(Preferences.GRID_MAJOR, "Cells between &major lines (0 for none):", 0, 1024);
        }
    }

    /** What Export and Export As do. */
    public static final class Export extends SettingsPage {
        public Export() {
            super("These change only the exported file, never the map.");
        }

        @Override
        protected void createFieldEditors() {
            addSwitch(Preferences.EXPORT_ON_SAVE, "Repeat a map's last export on each &save");
            addSwitch(Preferences.keyOf(Conversion.Step.EMBED_TILESETS), "&Embed tilesets");
            addSwitch(Preferences.keyOf(Conversion.Step.DETACH_TEMPLATES), "Detach &templates");
            addSwitch(
                    Preferences.keyOf(Conversion.Step.RESOLVE_TYPES_AND_PROPERTIES),
                    "&Resolve inherited classes and properties");
            addSwitch(Preferences.keyOf(Conversion.Step.MINIMIZE), "&Minimize: leave out indentation and line breaks");
        }
    }

    /** The accelerator's settings. */
    public static final class Acceleration extends SettingsPage {
        public Acceleration() {
            super("These apply to maps that are opened or reloaded from now on.");
        }

        @Override
        protected void createFieldEditors() {
            Map<String, String> sizes = new LinkedHashMap<>();
            Preferences.CHUNK_SIZES.forEach(size -> sizes.put(size + " × " + size + " cells", size.toString()));
            addNumber(Preferences.HISTORY_MEBIBYTES, "&Undo memory for each map (MiB):", 0, 65_536);
            addChoice(Preferences.CHUNK_SIZE, "&Chunk size:", sizes);
            addNumber(Preferences.CHUNKS_PER_DRAIN, "Chunks of &queued edits committed at a time:", 1, 1_000_000);
            addSwitch(Preferences.BACKGROUND, "&Prepare indexes and pages in the background");
        }
    }
}
