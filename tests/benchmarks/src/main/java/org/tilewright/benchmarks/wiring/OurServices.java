package org.tilewright.benchmarks.wiring;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.TmjFormat;
import org.tilewright.formats.tiled.TmxFormat;
import org.tilewright.model.Progress;
import org.tilewright.model.TileMap;
import org.tilewright.overlays.internal.BrushOverlay;
import org.tilewright.overlays.internal.GridOverlay;
import org.tilewright.overlays.internal.MinimapOverlay;
import org.tilewright.overlays.internal.NoticesOverlay;
import org.tilewright.overlays.internal.ObjectHandlesOverlay;
import org.tilewright.overlays.internal.ObjectLinksOverlay;
import org.tilewright.overlays.internal.ObjectNamesOverlay;
import org.tilewright.overlays.internal.StatusOverlay;
import org.tilewright.overlays.internal.WorldOverlay;
import org.tilewright.overlays.internal.ZoomOverlay;
import org.tilewright.overlays.internal.stage.MapStages;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.registry.internal.UpdateRegistries;
import org.tilewright.render.gl.internal.instancing.InstancedRenderer;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.rules.internal.Rules;
import org.tilewright.rules.internal.live.RuleFormat;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;

/** The editor's services, joined by hand in place of OSGi, with no tools. Use it on one thread. */
public final class OurServices {
    public static final String PAGES = "Pages";
    public static final String INSTANCING = "Instancing";

    private final Accelerators accelerators = new Accelerators();
    private final Documents documents;
    private final Rules rules;
    private final Overlays overlays = new Overlays();
    private final TileCache cache = new TileCache();
    private final Renderers renderers = new Renderers();
    private final MapStages stages = new MapStages(renderers, new UpdateRegistries(), overlays);

    public OurServices() {
        PageRenderer pages = new PageRenderer();
        renderers.addRenderer(pages);
        renderers.addRenderer(new InstancedRenderer(pages));
        Formats formats = new Formats();
        formats.addFormat(new TmxFormat());
        formats.addFormat(new TmjFormat());
        formats.addFormat(new RuleFormat());
        documents = new Documents(formats, accelerators);
        rules = new Rules(documents, accelerators);
    }

    public MapDocument open(Path file) throws ProblemException {
        return open(file, Owner.thisThread());
    }

    public MapDocument open(Path file, Owner owner) throws ProblemException {
        return documents.open(file, owner, Settings.DEFAULT, Progress.IGNORED);
    }

    /** As the user's preference does. */
    public OurServices preferring(String rendererName) {
        renderers.prefer(renderers.all().stream()
                .filter(renderer -> renderer.name().equals(rendererName))
                .findFirst()
                .orElseThrow()
                .id());
        return this;
    }

    /** With those that the editor shows at first. */
    public OurServices withUsualOverlays() {
        List.of(
                        new GridOverlay(),
                        new BrushOverlay(),
                        new StatusOverlay(),
                        new NoticesOverlay(),
                        new MinimapOverlay(),
                        new ZoomOverlay())
                .forEach(overlays::addOverlay);
        return this;
    }

    /** With those that show objects and worlds. */
    public OurServices withCrowdOverlays() {
        List.of(new WorldOverlay(), new ObjectLinksOverlay(), new ObjectNamesOverlay(), new ObjectHandlesOverlay())
                .forEach(overlays::addOverlay);
        return this;
    }

    public Rules rules() {
        return rules;
    }

    public Documents documents() {
        return documents;
    }

    public Renderers renderers() {
        return renderers;
    }

    /** Shows the document on a new stage of the {@link Screen}'s size, which has no pages yet. */
    public OurStage show(MapDocument document, OurWindow window) {
        return show(document, sceneOf(document.map()), window);
    }

    public OurStage show(MapDocument document, Scene scene, OurWindow window) {
        return new OurStage(stages, new EditSession(document.accelerator(), new Tools()), scene, window);
    }

    public Scene sceneOf(TileMap map) {
        TileImages images = cache.images(problem -> {
            throw new BenchmarkException(problem.toString());
        });
        images.preload(map);
        return Scene.of(map, images, setting -> Optional.empty());
    }
}
