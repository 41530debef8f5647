package org.tilewright.editor.objects.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.TemplateDocument;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.ProjectChoice;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Widgets;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Template;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.objects.DrawingTool;
import org.tilewright.tools.internal.objects.ObjectTool;
import org.tilewright.tools.internal.properties.Topics;

/** Shows a template's object on a canvas, where the tools that change objects work on it. */
public final class TemplateEditor extends AssetEditor<Template, TemplateDocument> {
    private final TileCache cache = Services.get(TileCache.class);
    private Optional<MapStage> stage = Optional.empty();
    private Optional<Topics> topics = Optional.empty();

    public TemplateEditor() {
        super(AssetKind.TEMPLATE);
    }

    @Override
    public Optional<MapStage> stage() {
        return stage;
    }

    @Override
    public Optional<Topics> topics() {
        return topics;
    }

    @Override
    protected TemplateDocument open(AssetFiles files, Path path, Owner owner) throws ProblemException {
        return files.openTemplate(path, owner);
    }

    @Override
    protected Consumer<Composite> prepare(TemplateDocument opened, Display display) {
        TileImages images = cache.images(shownAsMissing -> {});
        images.preload(opened.accelerator().map());
        Scene scene = Scene.of(opened.accelerator().map(), images, new SwtLettering(display));
        return parent -> show(parent, opened, scene);
    }

    private void show(Composite parent, TemplateDocument opened, Scene scene) {
        EditSession session = new EditSession(
                opened.accelerator(),
                Services.get(Tools.class).only(tool -> tool instanceof ObjectTool && !(tool instanceof DrawingTool)));
        session.proposals().require(TemplateDocument::requireTemplate);
        MapCanvas canvas = new MapCanvas(parent, session, scene, Overlays.Choice.FOR_OBJECTS);
        session.objects().select(Set.of(TemplateDocument.OBJECT));
        Topics own = ProjectChoice.topicsOf(session, opened::file).ofTemplate();
        stage = Optional.of(canvas.stage());
        topics = Optional.of(own);
        Widgets.own(canvas.control(), ProjectChoice.follow(parent, opened::file, project -> own.changed()), () -> {
            stage = Optional.empty();
            topics = Optional.empty();
            session.close();
        });
    }
}
