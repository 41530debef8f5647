package org.tilewright.editor.internal.preferences;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.PreferenceConverter;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Conversion;
import org.tilewright.editor.internal.Colours;
import org.tilewright.editor.internal.Services;
import org.tilewright.overlays.internal.GridOverlay;
import org.tilewright.overlays.internal.GridStyle;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.rules.internal.Rules;
import org.tilewright.tools.internal.objects.Snapping;

/** The user's settings. A stored value that is out of range counts as the nearest in range, or as the default. */
public final class Preferences {
    static final String RENDERER = "renderer";
    static final String PROJECT = "project";
    static final String SNAPPING = "snapping";
    static final String WHEEL_ZOOMS = "wheelZooms";
    static final String RIGHT_CLICK_ERASES = "rightClickErases";
    static final String AUTOMAP_WHILE_DRAWING = "automapWhileDrawing";
    static final String GRID_COLOUR = "grid.colour";
    static final String GRID_OPACITY = "grid.opacity";
    static final String GRID_MAJOR = "grid.majorEvery";
    static final String EXPORT_ON_SAVE = "export.onSave";
    static final String CHUNK_SIZE = "accelerator.chunkSize";
    static final String CHUNKS_PER_DRAIN = "accelerator.chunksPerDrain";
    static final String BACKGROUND = "accelerator.background";
    static final String HISTORY_MEBIBYTES = "accelerator.historyMebibytes";
    static final List<Integer> CHUNK_SIZES = List.of(8, 16, 32, 64);

    static final ScopedPreferenceStore STORE = createStore();

    private static final int MEBIBYTE_BITS = 20;

    private Preferences() {}

    /** Hands the settings that services act on to them. It is repeated at each change. */
    public static void apply() {
        Services.get(Renderers.class).prefer(renderer());
        Services.get(Rules.class).setAutoMapWhileDrawing(autoMapsWhileDrawing());
        RGB colour = PreferenceConverter.getColor(STORE, GRID_COLOUR);
        Services.get(GridOverlay.class)
                .setStyle(new GridStyle(Colours.rgbOf(colour), STORE.getInt(GRID_OPACITY), STORE.getInt(GRID_MAJOR)));
    }

    /** The id of the renderer that the user prefers. "" leaves the choice to the editor. */
    public static String renderer() {
        return STORE.getString(RENDERER);
    }

    public static void setRenderer(String id) {
        store(RENDERER, id);
    }

    /** The path of the project that is open, or "". */
    public static String project() {
        return STORE.getString(PROJECT);
    }

    public static void setProject(String path) {
        store(PROJECT, path);
    }

    public static Snapping snapping() {
        return Arrays.stream(Snapping.values())
                .filter(each -> each.name().equals(STORE.getString(SNAPPING)))
                .findFirst()
                .orElse(Snapping.PIXELS);
    }

    public static void setSnapping(Snapping snapping) {
        store(SNAPPING, snapping.name());
    }

    public static boolean autoMapsWhileDrawing() {
        return STORE.getBoolean(AUTOMAP_WHILE_DRAWING);
    }

    public static void setAutoMapsWhileDrawing(boolean on) {
        store(AUTOMAP_WHILE_DRAWING, String.valueOf(on));
    }

    public static boolean wheelZooms() {
        return STORE.getBoolean(WHEEL_ZOOMS);
    }

    public static boolean rightClickErases() {
        return STORE.getBoolean(RIGHT_CLICK_ERASES);
    }

    public static boolean exportsOnSave() {
        return STORE.getBoolean(EXPORT_ON_SAVE);
    }

    public static Conversion conversion() {
        return new Conversion(
                Arrays.stream(Conversion.Step.values())
                        .filter(step -> STORE.getBoolean(keyOf(step)))
                        .collect(Collectors.toSet()),
                null,
                null);
    }

    public static Settings accelerator() {
        int chunkSize = STORE.getInt(CHUNK_SIZE);
        return new Settings(
                CHUNK_SIZES.contains(chunkSize) ? chunkSize : Settings.DEFAULT.chunkSize(),
                Math.max(1, STORE.getInt(CHUNKS_PER_DRAIN)),
                STORE.getBoolean(BACKGROUND),
                Math.max(0L, STORE.getInt(HISTORY_MEBIBYTES)) << MEBIBYTE_BITS);
    }

    static String keyOf(Conversion.Step step) {
        return "export." + step.name().toLowerCase(Locale.ROOT);
    }

    private static void store(String key, String value) {
        STORE.setValue(key, value);
        try {
            STORE.save();
        } catch (IOException failure) {
            ILog.get().error("Cannot store the preference " + key, failure);
        }
    }

    private static ScopedPreferenceStore createStore() {
        ScopedPreferenceStore store = new ScopedPreferenceStore(InstanceScope.INSTANCE, "org.tilewright.editor");
        PreferenceConverter.setDefault(store, GRID_COLOUR, Colours.of(GridStyle.DEFAULT.rgb()));
        store.setDefault(GRID_OPACITY, GridStyle.DEFAULT.opacityPercent());
        store.setDefault(GRID_MAJOR, GridStyle.DEFAULT.majorEvery());
        store.setDefault(CHUNK_SIZE, Settings.DEFAULT.chunkSize());
        store.setDefault(CHUNKS_PER_DRAIN, Settings.DEFAULT.chunksPerDrain());
        store.setDefault(BACKGROUND, Settings.DEFAULT.background());
        store.setDefault(HISTORY_MEBIBYTES, Settings.DEFAULT.historyBytes() >> MEBIBYTE_BITS);
        store.addPropertyChangeListener(
                event -> PlatformUI.getWorkbench().getDisplay().asyncExec(Preferences::apply));
        return store;
    }
}
