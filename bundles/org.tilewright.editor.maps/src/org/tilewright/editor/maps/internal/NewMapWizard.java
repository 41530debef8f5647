package org.tilewright.editor.maps.internal;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.WriteOptions;
import org.tilewright.model.Grid;
import org.tilewright.model.Project;
import org.tilewright.model.TileMap;
import org.tilewright.render.Viewport;
import org.tilewright.tools.internal.maps.MapProperties;
import org.tilewright.tools.internal.maps.NewMap;

/** Creates a map's file and opens it. It starts from the last choices, with the cells of the map in front. */
public final class NewMapWizard extends Wizard implements INewWizard {
    private static final String CHOICES = "newMap";
    private static final String FOLDER = "newMapFolder";
    /** A map that would have to be shown smaller or larger to fit opens at 100%. */
    private static final double LEAST_ZOOM = 0.5;

    private static final double MOST_ZOOM = 8;

    private final IDialogSettings settings = PlatformUI.getDialogSettingsProvider(
                    FrameworkUtil.getBundle(NewMapWizard.class))
            .getDialogSettings();
    private @Nullable NewMapPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle("New Map");
        Optional<MapDocument> front =
                MapEditor.activeMap(workbench.getActiveWorkbenchWindow()).map(OpenMap::document);
        Path folder = MapFiles.ofWorkbench()
                .folderOf(selection)
                .or(() -> front.map(document -> document.file().getParent()))
                .or(() ->
                        Optional.ofNullable(settings.get(FOLDER)).map(Path::of).filter(Files::isDirectory))
                .orElse(Path.of("").toAbsolutePath());
        NewMap last = NewMap.recalled(Objects.requireNonNullElse(settings.get(CHOICES), ""));
        page = new NewMapPage(
                front.map(document -> withCellsOf(document.map().grid(), last)).orElse(last), folder);
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        NewMapPage form = Objects.requireNonNull(page);
        NewMapPage.Request request = form.request().orElse(null);
        if (request == null) {
            return false;
        }
        try {
            Formats formats = Services.get(Formats.class);
            MapFile file = MapFiles.ofWorkbench().at(request.file());
            getContainer().run(true, false, monitor -> write(formats, request.map(), file));
        } catch (InvocationTargetException | InterruptedException failure) {
            form.setErrorMessage(
                    Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
            return false;
        }
        settings.put(CHOICES, request.choices().remembered());
        settings.put(FOLDER, String.valueOf(request.file().getParent()));
        open(request.file());
        return true;
    }

    private static NewMap withCellsOf(Grid cells, NewMap last) {
        Grid size = last.grid();
        return new NewMap(
                MapProperties.sized(cells, size.width(), size.height(), size.infinite()),
                last.encoding(),
                last.extension());
    }

    private static void write(Formats formats, TileMap map, MapFile file) throws InvocationTargetException {
        try {
            file.pass(() ->
                    formats.write(map, null, file.path(), WriteOptions.usual(() -> Project.NONE, nothingToLose -> {})));
        } catch (ProblemException failure) {
            throw new InvocationTargetException(failure);
        }
    }

    private static void open(Path file) {
        IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
        MapEditors.open(window.getActivePage(), file);
        if (window.getActivePage().getActiveEditor() instanceof MapEditor editor) {
            // The canvas has its size only once the editor has been laid out.
            editor.whenLoaded(loaded ->
                    Display.getCurrent().asyncExec(() -> editor.map().ifPresent(NewMapWizard::zoomForPainting)));
        }
    }

    private static void zoomForPainting(OpenMap map) {
        Viewport viewport = map.stage().viewport();
        double fitting = viewport.fittingMagnification();
        if (fitting < LEAST_ZOOM || fitting > MOST_ZOOM) {
            viewport.zoomTo(
                    fitting < LEAST_ZOOM ? 1 : MOST_ZOOM,
                    viewport.camera().width() / 2,
                    viewport.camera().height() / 2);
        }
    }
}
