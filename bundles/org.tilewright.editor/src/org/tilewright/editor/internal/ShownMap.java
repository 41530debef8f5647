package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorSite;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.properties.ObjectSheet;
import org.tilewright.tools.internal.properties.Topics;

/** Wires a loaded map into its editor: the session, the canvas, and all that follows them. Use it on the UI thread. */
final class ShownMap implements AutoCloseable {
    private final MapCanvas canvas;
    private final OpenMap map;
    private final List<Subscription> subscriptions;

    /** Takes over the document. {@code fileChanged} runs as a save starts and ends, and {@code edited} after each change. */
    ShownMap(
            IEditorSite site,
            Composite area,
            MapDocument document,
            Scene scene,
            Supplier<MapFile> file,
            Runnable fileChanged,
            Runnable edited) {
        EditSession session = new EditSession(document.accelerator(), Services.get(Tools.class));
        canvas = new MapCanvas(area, session, scene, Overlays.Choice.USERS);
        MapStage stage = canvas.stage();
        Topics topics = ProjectChoice.topicsOf(session, document::file).ofMap();
        Exporting exporting = new Exporting(document, stage, site.getShell());
        map = new OpenMap(document, stage, new Saver(document, site, file, exporting, fileChanged), exporting, topics);
        subscriptions = List.of(
                ProjectChoice.follow(area, document::file, project -> {
                    stage.setClassColours(project.classColours());
                    topics.changed();
                }),
                new MapWorld(site, map),
                new MapRules(site, map, area),
                document.accelerator().onChange(change -> edited.run()));
        session.easel().onNewText(id -> Views.editProperty(site.getPage(), ObjectSheet.TEXT));
    }

    OpenMap map() {
        return map;
    }

    /** A template is placed where it is dropped, and taken up for placing more. */
    boolean takes(List<Path> files) {
        Formats formats = Services.get(Formats.class);
        boolean taken = files.size() == 1
                && formats.canRead(files.get(0), AssetKind.TEMPLATE)
                && !formats.canRead(files.get(0), AssetKind.MAP)
                && TemplateFiles.place(map, files.get(0));
        // The editor may have closed while the template was read.
        if (taken && !canvas.control().isDisposed()) {
            canvas.clickAtMouse();
        }
        return taken;
    }

    /** The document is let go of even if OpenGL fails as the canvas closes. */
    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
        try {
            canvas.close();
        } finally {
            map.session().close();
            map.document().close();
        }
    }
}
