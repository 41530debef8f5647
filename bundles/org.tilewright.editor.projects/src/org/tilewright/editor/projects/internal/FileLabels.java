package org.tilewright.editor.projects.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.Icons;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Link;
import org.tilewright.model.internal.Workers;
import org.tilewright.registry.Bitmap;
import org.tilewright.render.internal.Miniatures;

/** Names files, and gives each a small picture of itself once a worker has drawn that. */
final class FileLabels extends ColumnLabelProvider {
    private static final System.Logger LOG = System.getLogger(FileLabels.class.getName());
    private static final int POINTS = 28;
    /** A larger map would take seconds to read. */
    private static final long MOST_BYTES = 4 << 20;

    private final Executor worker = Workers.pool("Tilewright thumbnails", 1);
    private final AssetFiles files = Services.get(Documents.class).assets();
    private final Miniatures miniatures = new Miniatures();
    private final TreeViewer viewer;
    private final Map<Path, ProjectFiles.Entry> asked = new ConcurrentHashMap<>();
    private final Map<Path, Image> pictures = new HashMap<>();

    FileLabels(TreeViewer viewer) {
        this.viewer = viewer;
    }

    @Override
    public String getText(Object element) {
        return ((ProjectFiles.Entry) element).name();
    }

    @Override
    public Image getImage(Object element) {
        ProjectFiles.Entry entry = (ProjectFiles.Entry) element;
        Control tree = viewer.getControl();
        if (entry.kind() != ProjectFiles.Kind.FOLDER && !entry.equals(asked.put(entry.path(), entry))) {
            int side = (int) (POINTS * DevicePixels.scaleOf(tree));
            DisplayOwner ui = new DisplayOwner(tree.getDisplay());
            worker.execute(() -> draw(entry, side).ifPresent(picture -> ui.execute(() -> show(entry, picture, side))));
        }
        Image own = pictures.get(entry.path());
        return own != null
                ? own
                : Icons.heldBy(tree)
                        .get(Icons.named(
                                FileLabels.class, "file-" + entry.kind().name().toLowerCase(Locale.ROOT)));
    }

    /** For another project. */
    void forget() {
        asked.clear();
        pictures.values().forEach(Image::dispose);
        pictures.clear();
    }

    @Override
    public void dispose() {
        forget();
        super.dispose();
    }

    private Optional<Bitmap> draw(ProjectFiles.Entry entry, int side) {
        try {
            if (!entry.equals(asked.get(entry.path()))) {
                return Optional.empty();
            }
            if (entry.kind() == ProjectFiles.Kind.IMAGE) {
                return miniatures.of(
                        Images.measure(new ImageSource.Linked(Link.to(entry.path()), ImageSource.NO_COLOUR)), side);
            }
            return entry.bytes() > MOST_BYTES ? Optional.empty() : miniatures.of(files.peek(entry.path()), side);
        } catch (ProblemException | RuntimeException | OutOfMemoryError toldWhenItIsOpened) {
            LOG.log(System.Logger.Level.DEBUG, "No picture of " + entry.path(), toldWhenItIsOpened);
            return Optional.empty();
        }
    }

    private void show(ProjectFiles.Entry entry, Bitmap picture, int side) {
        if (entry.equals(asked.get(entry.path()))) {
            Image old = pictures.put(entry.path(), DevicePixels.iconOf(picture, side, viewer.getControl()));
            viewer.update(entry, null);
            Optional.ofNullable(old).ifPresent(Image::dispose);
        }
    }
}
