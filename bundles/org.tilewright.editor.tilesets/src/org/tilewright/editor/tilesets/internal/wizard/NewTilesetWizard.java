package org.tilewright.editor.tilesets.internal.wizard;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.tilesets.internal.TilesetActions;
import org.tilewright.editor.tilesets.internal.editing.TilesetEditors;
import org.tilewright.model.Tileset;

/** Makes a tileset of images, and adds it to the map in front. With no map there, it opens the tileset. */
public final class NewTilesetWizard extends Wizard implements INewWizard {
    private static final String TITLE = "New Tileset";

    private final List<Path> images;
    private Optional<OpenMap> map = Optional.empty();
    private @Nullable NewTilesetPage page;

    public NewTilesetWizard() {
        this(List.of());
    }

    private NewTilesetWizard(List<Path> images) {
        this.images = images;
        setWindowTitle(TITLE);
    }

    public static void open(IWorkbenchWindow window, List<Path> images) {
        NewTilesetWizard wizard = new NewTilesetWizard(images);
        wizard.init(window.getWorkbench(), StructuredSelection.EMPTY);
        WizardDialog dialog = new WizardDialog(window.getShell(), wizard);
        dialog.setHelpAvailable(false);
        dialog.open();
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        map = MapEditor.activeMap(workbench.getActiveWorkbenchWindow());
        Path folder = MapFiles.ofWorkbench()
                .folderOf(selection)
                .or(() -> map.map(open -> open.document().file().resolveSibling("")))
                .orElse(Path.of("").toAbsolutePath());
        page = new NewTilesetPage(map, folder, images);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        NewTilesetPage form = Objects.requireNonNull(page);
        return form.finish().filter(tileset -> store(tileset, form.file())).isPresent();
    }

    private boolean store(Tileset tileset, Optional<Path> target) {
        Optional<TilesetActions> actions = map.map(open -> new TilesetActions(getShell(), open));
        if (target.isEmpty()) {
            actions.orElseThrow().addEmbedded(tileset);
            return true;
        }
        Path file = target.get();
        if ((Files.exists(file) && !MapDialogs.mayReplace(getShell(), TITLE, List.of(file), List.of()))
                || !Waiting.forSuccess(
                        "Cannot Save Tileset",
                        file,
                        () -> TilesetActions.files()
                                .write(tileset, file, MapFiles.ofWorkbench().at(file)))) {
            return false;
        }
        actions.ifPresentOrElse(
                open -> open.add(file),
                () -> TilesetEditors.open(
                        PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage(), file));
        return true;
    }
}
