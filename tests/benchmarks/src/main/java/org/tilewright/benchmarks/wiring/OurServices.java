package org.tilewright.benchmarks.wiring;

import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.benchmarks.measuring.BenchmarkException;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.tiled.TmxFormat;
import org.tilewright.model.Progress;
import org.tilewright.overlays.MapStages;
import org.tilewright.overlays.Overlays;
import org.tilewright.registry.UpdateRegistries;
import org.tilewright.render.Renderers;
import org.tilewright.render.Scene;
import org.tilewright.render.art.TileCache;
import org.tilewright.render.art.TileImages;
import org.tilewright.render.gl.instancing.InstancedRenderer;
import org.tilewright.render.pages.PageRenderer;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Tools;

/** The editor's services, joined by hand in place of OSGi, with no tools and no overlays. Use it on one thread. */
public final class OurServices {
    private final Documents documents;
private final TileCache cache = new TileCache();
private final Renderers renderers = new Renderers();
    private final MapStages stages = new MapStages(renderers, new UpdateRegistries(), new Overlays());

    public OurServices() {
        PageRenderer pages = new PageRenderer();
renderers.addRenderer(pages);
renderers.addRenderer(new InstancedRenderer(pages));
Formats formats = new Formats();
        formats.addFormat(new TmxFormat());
        documents = new Documents(formats, new Accelerators());
    }

    public MapDocument open(Path file) throws ProblemException {
        return open(file, Owner.thisThread());
    }

    public MapDocument open(Path file, Owner owner) throws ProblemException {
        return documents.open(file, owner, Settings.DEFAULT, Progress.IGNORED);
    }

    /** Shows the document on a new stage of the {@link Screen}'s size, which has no pages yet. */
    public OurStage show(MapDocument document, OurWindow window) throws ProblemException {
        TileImages images = cache.images(problem -> {
            throw new BenchmarkException(problem.toString());
        });
        Scene scene = Scene.of(document.map(), images, setting -> Optional.empty());
        images.preload(document.map());
        return new OurStage(stages, new EditSession(document.accelerator(), new Tools()), scene, window);
    }
}
