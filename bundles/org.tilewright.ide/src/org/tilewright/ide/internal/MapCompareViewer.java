package org.tilewright.ide.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.IResourceProvider;
import org.eclipse.compare.IStreamContentAccessor;
import org.eclipse.compare.ITypedElement;
import org.eclipse.compare.structuremergeviewer.ICompareInput;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.versions.Copies;
import org.tilewright.editor.internal.DiffPane;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Worked;
import org.tilewright.editor.internal.canvas.SwtLettering;
import org.tilewright.model.Asset;
import org.tilewright.model.TileMap;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;

/** Shows two versions of a map as pictures in Compare With, over a list of their differences. */
final class MapCompareViewer extends Viewer {
    private final CompareConfiguration configuration;
    private final SashForm area;
    private final DiffPane pictures;
    private final Worked<Outcome> comparing;
    private @Nullable Object input;

    MapCompareViewer(Composite parent, CompareConfiguration configuration) {
        this.configuration = configuration;
        area = new SashForm(parent, SWT.VERTICAL);
        area.setData(CompareUI.COMPARE_VIEWER_TITLE, "Map Compare");
        pictures = new DiffPane(area);
        Text list = new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL | SWT.WRAP);
        area.setWeights(3, 1);
        Display display = parent.getDisplay();
        TileImages images = Services.get(TileCache.class).images(shownAsMissing -> {});
        comparing = new Worked<>(area, "Comparing maps", outcome -> {
            list.setText(outcome.text);
            pictures.show(outcome::diff, Optional.of(map -> Scene.of(map, images, new SwtLettering(display))));
        });
    }

    @Override
    public Control getControl() {
        return area;
    }

    @Override
    public @Nullable Object getInput() {
        return input;
    }

    @Override
    public void setInput(@Nullable Object next) {
        input = next;
        refresh();
    }

    /** Eclipse has the local or newer version on the left, and the pictures have it on the right. */
    @Override
    public void refresh() {
        if (input instanceof ICompareInput sides) {
            pictures.setCaptions(
                    Objects.toString(configuration.getRightLabel(input), ""),
                    Objects.toString(configuration.getLeftLabel(input), ""));
            Documents documents = Services.get(Documents.class);
            comparing.start(() -> compare(documents, sides.getRight(), sides.getLeft()));
        }
    }

    @Override
    public ISelection getSelection() {
        return StructuredSelection.EMPTY;
    }

    @Override
    public void setSelection(ISelection selection, boolean reveal) {}

    private static Outcome compare(Documents documents, @Nullable ITypedElement older, @Nullable ITypedElement newer) {
        if (older == null || newer == null) {
            return new Outcome(Optional.empty(), "Only one side has this map.");
        }
        try {
            Asset before = read(documents, older, fileOf(older).or(() -> fileOf(newer)), "the version on the left");
            Asset after = read(documents, newer, fileOf(newer).or(() -> fileOf(older)), "the version on the right");
            if (!(before instanceof TileMap && after instanceof TileMap)) {
                return new Outcome(Optional.empty(), "Only two maps can be compared as pictures.");
            }
            Diff diff = Diff.between(before, after);
            return new Outcome(
                    Optional.of(diff),
                    diff.differences().isEmpty()
                            ? "The maps are the same."
                            : diff.differences().stream()
                                    .map(Difference::toString)
                                    .collect(Collectors.joining("\n")));
        } catch (IOException | CoreException unreadable) {
            return new Outcome(Optional.empty(), String.valueOf(unreadable.getMessage()));
        }
    }

    private static Asset read(Documents documents, ITypedElement side, Optional<Path> file, String role)
            throws IOException, CoreException {
        try (InputStream bytes = side instanceof IStreamContentAccessor content
                ? content.getContents()
                : InputStream.nullInputStream()) {
            return Copies.assetOf(documents, bytes, file.orElseGet(() -> namesakeOf(side)), role);
        }
    }

    private static Optional<Path> fileOf(ITypedElement side) {
        return side instanceof IResourceProvider provider
                ? Optional.ofNullable(provider.getResource())
                        .map(IResource::getLocation)
                        .map(IPath::toPath)
                : Optional.empty();
    }

    /** Two revisions know only their file's name, and the tilesets have to be found from somewhere. */
    private static Path namesakeOf(ITypedElement side) {
        IWorkspaceRoot workspace = ResourcesPlugin.getWorkspace().getRoot();
        List<IResource> found = new ArrayList<>();
        try {
            workspace.accept(
                    resource -> {
                        if (resource.getName().equals(side.getName())) {
                            found.add(resource.requestResource());
                        }
                        return found.isEmpty();
                    },
                    IResource.NONE);
        } catch (CoreException failure) {
            ILog.get().warn("Cannot look for " + side.getName(), failure);
        }
        return found.stream()
                .findFirst()
                .map(IResource::getLocation)
                .orElse(workspace.getLocation().append(side.getName()))
                .toPath();
    }

    private record Outcome(Optional<Diff> diff, String text) {}
}
