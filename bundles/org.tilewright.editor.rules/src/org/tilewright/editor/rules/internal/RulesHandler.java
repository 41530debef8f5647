package org.tilewright.editor.rules.internal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.WriteGate;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Views;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.overlays.Notice;
import org.tilewright.rules.internal.live.LiveRules;
import org.tilewright.rules.internal.live.RuleEdits;
import org.tilewright.rules.internal.live.RuleFormat;

/** The commands for the rules of the map in front. */
public final class RulesHandler extends ActionHandler<RulesHandler.Action> implements IElementUpdater {
    enum Action {
        AUTOMAP,
        WHILE_DRAWING,
        SPECIAL_TILES,
        NEW,
        USE,
        EDIT,
        RELEASE
    }

    public RulesHandler() {
        super(Action.class);
    }

    /** Those of the current layer, or else the map's first. A map with none gets some. */
    static void editRules(IWorkbenchPage page, OpenMap map) {
        Stream.concat(
                        map.session().layer().stream(),
                        LiveRules.valueLayersOf(map.session().map()).stream())
                .flatMap(layer -> RuleMarks.rulesOf(layer).stream())
                .findFirst()
                .ifPresentOrElse(file -> MapEditors.open(page, file), () -> create(map));
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's signature.
    public void updateElement(UIElement element, Map parameters) {
        if (action() == Action.WHILE_DRAWING) {
            element.setChecked(Preferences.autoMapsWhileDrawing());
        }
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        return (action() != Action.RELEASE && action() != Action.EDIT)
                || !LiveRules.valueLayersOf(map.session().map()).isEmpty();
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        switch (action()) {
            case AUTOMAP -> map.rules().autoMap();
            case WHILE_DRAWING -> {
                Preferences.setAutoMapsWhileDrawing(!Preferences.autoMapsWhileDrawing());
                window.getService(ICommandService.class)
                        .refreshElements(event.getCommand().getId(), null);
            }
            case SPECIAL_TILES -> {
                map.rules().addSpecialTiles();
                Views.reveal(window.getActivePage(), MapEditors.TILESETS_VIEW_ID);
            }
            case NEW -> create(map);
            case USE ->
                MapDialogs.askForFiles(
                                window.getShell(),
                                "Use Live Rules",
                                AssetKind.RULES,
                                Optional.of(map.document().file()),
                                false)
                        .forEach(file -> map.rules().addLayer(Documents.locate(file)));
            case EDIT -> editRules(window.getActivePage(), map);
            case RELEASE -> map.rules().release();
        }
    }

    /** Beside the map, under its name. */
    private static void create(OpenMap map) {
        Path folder = map.document().file().resolveSibling("");
        String stem = FileNaming.stemOf(map.document().file());
        Path file = FileNaming.freeFile(folder, stem, RuleFormat.EXTENSION);
        AssetFiles files = Services.get(Documents.class).assets();
        WriteGate gate = MapFiles.ofWorkbench().at(file);
        if (Waiting.forWriting(
                "Cannot Create Rules",
                file,
                () -> files.write(RuleEdits.first(FileNaming.freeFile(folder, stem + "-values", "tsx")), file, gate))) {
            map.rules().addLayer(file);
            Views.reveal(
                    PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), MapEditors.TERRAINS_VIEW_ID);
            map.stage()
                    .notices()
                    .post(Notice.message("Paint some walls, then give them art with Map > Live Rules > Edit."));
        }
    }
}
