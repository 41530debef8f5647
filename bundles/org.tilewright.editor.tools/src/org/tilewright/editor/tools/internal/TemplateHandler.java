package org.tilewright.editor.tools.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.TemplateFiles;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.commands.ActionHandler;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.model.Template;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.tools.internal.objects.ChosenTemplate;
import org.tilewright.tools.internal.objects.TemplateEdits;

/** The commands for templates. */
public final class TemplateHandler extends ActionHandler<TemplateHandler.Action> {
    enum Action {
        SAVE,
        PLACE,
        REPLACE,
        EDIT,
        RESET,
        DETACH
    }

    public TemplateHandler() {
        super(Action.class);
    }

    @Override
    protected boolean appliesTo(OpenMap map) {
        return switch (action()) {
            case PLACE -> true;
            case SAVE -> map.session().objects().ids().size() == 1;
            case REPLACE -> !map.session().objects().ids().isEmpty();
            case EDIT, RESET, DETACH ->
                new TemplateEdits(map.session()).ofSelection().isPresent();
        };
    }

    @Override
    protected void execute(OpenMap map, ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        TemplateEdits edits = new TemplateEdits(map.session());
        switch (action()) {
            case SAVE -> save(window.getShell(), map, edits);
            case PLACE -> choose(window.getShell(), "Place Template", map).ifPresent(edits::place);
            case REPLACE ->
                choose(window.getShell(), "Replace with Template", map).ifPresent(edits::replaceWith);
            case EDIT ->
                edits.ofSelection()
                        .ifPresent(chosen -> MapEditors.open(
                                window.getActivePage(), chosen.file(), OpenEditors.editorIdFor(AssetKind.TEMPLATE)));
            case RESET -> edits.reset();
            case DETACH -> edits.detach();
        }
    }

    private static Optional<ChosenTemplate> choose(Shell shell, String title, OpenMap map) {
        return MapDialogs.askForFiles(
                        shell,
                        title,
                        AssetKind.TEMPLATE,
                        Optional.of(map.document().file()),
                        false)
                .stream()
                .findFirst()
                .flatMap(file -> TemplateFiles.read(map, file));
    }

    /** The object becomes the template's first instance. */
    private static void save(Shell shell, OpenMap map, TemplateEdits edits) {
        Template template;
        try {
            template = edits.draft();
        } catch (IllegalArgumentException refused) {
            map.session().proposals().refuse(String.valueOf(refused.getMessage()));
            return;
        }
        Path own = map.document().file();
        String name = Stream.of(
                        template.object().name(), template.object().custom().className())
                .filter(text -> !text.isBlank())
                .findFirst()
                .orElse("object");
        Path proposal = FileNaming.freeFile(
                own.resolveSibling(""), name, own.toString().matches("(?i).*\\.(tmj|json)") ? "tj" : "tx");
        AssetFiles files = Services.get(Documents.class).assets();
        MapFiles workspace = MapFiles.ofWorkbench();
        MapDialogs.askWhereToWrite(shell, "Save as Template", AssetKind.TEMPLATE, proposal)
                .filter(file -> Waiting.forWriting(
                        "Cannot Save Template", file, () -> files.write(template, file, workspace.at(file))))
                .flatMap(file -> TemplateFiles.read(map, file))
                .ifPresent(edits::replaceWith);
    }
}
