package org.tilewright.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.MultiPartInitException;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.internal.preferences.Preferences;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Workers;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.worlds.MapLoader;
import org.tilewright.overlays.internal.worlds.Neighbour;
import org.tilewright.overlays.internal.worlds.Visiting;
import org.tilewright.overlays.internal.worlds.WorldFollower;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.Viewport;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.worlds.SameChoices;

/** Joins the editor of one map to its world: neighbours are shown, visited, and given tabs when a stroke changes them. */
public final class MapWorld implements Subscription, IPartListener2 {
    private static final Executor WORKER = Workers.pool("Tilewright worlds", 1);
    private static final long MOST_BYTES = 128L << 20;
    private static final int PARTS_OF_HEAP = 8;

    private final IEditorSite site;
    private final OpenMap map;
    private final List<MapDocument> changed = new ArrayList<>();
    private final List<Subscription> subscriptions;

    MapWorld(IEditorSite site, OpenMap map) {
        this.site = site;
        this.map = map;
        MapStage stage = map.stage();
        stage.world()
                .setPointer(new Visiting(
                        stage, neighbour -> site.getShell().getDisplay().asyncExec(() -> visit(neighbour))));
        site.getPage().addPartListener(this);
        subscriptions = List.of(
                WorldFollower.around(
                        stage, loaderFor(site.getShell().getDisplay()), map.document()::file, changed::add),
                map.session().onPointer(session -> {
                    if (session.gesture().isEmpty() && !changed.isEmpty()) {
                        openTabs();
                    }
                }));
    }

    /** For one canvas. */
    public static MapLoader loaderFor(Display display) {
        TileCache cache = Services.get(TileCache.class);
        Documents documents = Services.get(Documents.class);
        return new MapLoader(
                documents,
                new DisplayOwner(display),
                Preferences.accelerator(),
                neighbour -> {
                    TileImages images = cache.images(shownAsMissing -> {});
                    images.preload(neighbour);
                    return Scene.of(neighbour, images, new SwtLettering(display));
                },
                WORKER,
                Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / PARTS_OF_HEAP));
    }

    @Override
    public void partHidden(IWorkbenchPartReference part) {
        if (site.getPart().equals(part.getPart(false))) {
            map.stage().world().rest();
        }
    }

    @Override
    public void close() {
        site.getPage().removePartListener(this);
        subscriptions.forEach(Subscription::close);
        changed.forEach(MapDocument::close);
    }

    /** The view stays where it is, and the user keeps the tool. */
    private void visit(Neighbour neighbour) {
        Viewport from = map.stage().viewport();
        double magnification = from.magnification();
        PixelPoint centre = from.camera().centre().minus(neighbour.origin());
        if (OpenEditors.open(site.getPage(), neighbour.file(), MapEditors.EDITOR_ID)
                        .orElse(null)
                instanceof MapEditor editor) {
            editor.whenLoaded(loaded -> loaded.ifPresent(next -> {
                next.stage().viewport().zoomTo(magnification, 0, 0);
                next.stage().viewport().centreOn(centre.x(), centre.y());
                SameChoices.copy(map.session(), next.session());
            }));
        }
    }

    /** Behind this one. Each map is held until its editor has it. */
    private void openTabs() {
        List<MapDocument> documents = List.copyOf(changed);
        changed.clear();
        for (MapDocument document : documents) {
            try {
                IEditorInput[] input = {
                    MapFiles.ofWorkbench().at(document.file()).input()
                };
                IEditorReference tab = site.getPage()
                        .openEditors(
                                input,
                                new String[] {MapEditors.EDITOR_ID},
                                null,
                                IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID,
                                -1)[0];
                if (tab.getEditor(true) instanceof MapEditor editor) {
                    editor.whenLoaded(loaded -> document.close());
                } else {
                    document.close();
                }
            } catch (MultiPartInitException failure) {
                document.close();
                Reports.showError("Cannot Open Map", document.file(), failure);
            }
        }
    }
}
