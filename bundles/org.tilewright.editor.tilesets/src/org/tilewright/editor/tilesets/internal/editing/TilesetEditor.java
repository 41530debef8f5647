package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.ISaveablePart2;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.Documents;
import org.tilewright.documents.TilesetDocument;
import org.tilewright.documents.TilesetFiles;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.editor.internal.DisplayOwner;
import org.tilewright.editor.internal.FileEditor;
import org.tilewright.editor.internal.FileFollower;
import org.tilewright.editor.internal.FileQuestions;
import org.tilewright.editor.internal.OneAtATime;
import org.tilewright.editor.internal.Reports;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.editor.tilesets.internal.SheetOffers;
import org.tilewright.editor.tilesets.internal.TilesetActions;
import org.tilewright.editor.tilesets.internal.TilesetDialogs;
import org.tilewright.editor.tilesets.internal.TilesetUpkeep;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Subscription;
import org.tilewright.model.Tileset;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.tilesets.EditedTileset;

/** The workbench's editor for a tileset file. */
public final class TilesetEditor extends TilesetPart implements FileEditor, ISaveablePart2 {
    private @Nullable MapFile file;
    private volatile Optional<TilesetDocument> document = Optional.empty();
    private List<Subscription> subscriptions = List.of();
    private @Nullable Composite area;
    /** Unsaved changes, while a file that has moved is read again. */
    private Optional<Tileset> carried = Optional.empty();

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        file = FileEditor.fileOf(input);
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    void start(Composite parent) {
        area = parent;
        MapFile read = file();
        Path path = read.path();
        Display display = parent.getDisplay();
        TilesetFiles files = TilesetActions.files();
        TileImages images = Services.get(TileCache.class).images(shownAsMissing -> {});
        Job.create("Opening " + getPartName(), monitor -> {
                    TilesetDocument unclaimed = null;
                    try {
                        TilesetDocument opened = files.open(path, new DisplayOwner(display));
                        unclaimed = opened;
                        images.preload(opened.tileset());
                        List<Problem> unmarked =
                                read.mark(opened.warnings(), MapFile.Severity.WARNING) ? List.of() : opened.warnings();
                        OneAtATime.run(display, () -> loaded(parent, read, opened, images));
                        unclaimed = null;
                        Reports.showWarnings(
                                "Problems in Tileset",
                                path.getFileName()
                                        + " is open, but it may not look right. Saving keeps whatever could not be read.",
                                unmarked);
                    } catch (ProblemException | RuntimeException | OutOfMemoryError failure) {
                        OneAtATime.run(display, () -> failed(read, failure));
                    } finally {
                        if (unclaimed != null) {
                            unclaimed.close();
                        }
                    }
                })
                .schedule();
    }

    @Override
    public boolean isDirty() {
        return hasEdits() || knownFile().filter(KnownFile::isMissing).isPresent();
    }

    @Override
    public boolean hasEdits() {
        return carried.isPresent() || document.filter(TilesetDocument::isDirty).isPresent();
    }

    @Override
    public Optional<KnownFile> knownFile() {
        return document.map(TilesetDocument::knownFile);
    }

    @Override
    public void reload() {
        SheetOffers.forgetPostponed();
        document.ifPresentOrElse(
                open -> Waiting.forSuccess("Cannot Reload Tileset", open.file(), open::reload),
                () -> start(Objects.requireNonNull(area)));
    }

    /** Unsaved changes go with it. */
    @Override
    public void movedTo(MapFile target) {
        Optional<Tileset> unsaved = document.filter(TilesetDocument::isDirty)
                .map(TilesetDocument::tileset)
                .or(() -> carried);
        file = target;
        setInputWithNotify(target.input());
        setPartName(target.input().getName());
        Composite parent = Objects.requireNonNull(area);
        Arrays.stream(parent.getChildren()).forEach(Control::dispose);
        unload();
        carried = unsaved;
        start(parent);
    }

    @Override
    public void fileLookedAt() {
        firePropertyChange(IEditorPart.PROP_DIRTY);
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        document.ifPresent(open -> {
            boolean saved = save(open);
            if (!saved && FileQuestions.mayOverwrite(getSite().getShell(), open.file())) {
                open.knownFile().allowReplacing();
                save(open);
            }
        });
        firePropertyChange(IEditorPart.PROP_DIRTY);
        monitor.setCanceled(isDirty());
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    /** The editor goes on with the new file. Maps go on with the old one, as it is on disk. */
    @Override
    public void doSaveAs() {
        document.ifPresent(open -> TilesetDialogs.askWhereToSave(getSite().getShell(), "Save Tileset As", open.file())
                .ifPresent(target -> {
                    if (Documents.locate(target).equals(open.file())) {
                        doSave(new NullProgressMonitor());
                    } else if (TilesetActions.write(
                            "Cannot Save Tileset",
                            target,
                            () -> open.saveCopy(target, MapFiles.ofWorkbench().at(target)))) {
                        TilesetEditors.open(getSite().getPage(), target);
                        close();
                    }
                }));
    }

    @Override
    public int promptToSaveOnClose() {
        return FileQuestions.askToSave(this);
    }

    @Override
    public void dispose() {
        unload();
        super.dispose();
    }

    /** Returns false if another program's version is in the way. Any other failure is shown. */
    private boolean save(TilesetDocument open) {
        return Waiting.forResult("Cannot Save Tileset", open.file(), () -> {
                    try {
                        open.save(file());
                        return true;
                    } catch (ProblemException failure) {
                        if (open.knownFile().wouldReplaceNewer(open.file())) {
                            return false;
                        }
                        throw failure;
                    }
                })
                .orElse(true);
    }

    /** A file that has moved on meanwhile is being read anew. */
    private void failed(MapFile read, Throwable failure) {
        if (read.equals(file)) {
            Reports.showError("Cannot Open Tileset", read.path(), failure);
            if (carried.isEmpty()) {
                close();
            }
        }
    }

    private void loaded(Composite parent, MapFile read, TilesetDocument opened, TileImages images) {
        if (parent.isDisposed() || document.isPresent() || !read.equals(file)) {
            opened.close();
            return;
        }
        document = Optional.of(opened);
        show(new EditedTileset(opened.accelerator(), TilesetDocument.SLOT, opened.file()), images);
        carried.ifPresent(unsaved -> opened.edit("Unsaved Changes", old -> unsaved));
        carried = Optional.empty();
        Job look = Job.createSystem("Looking at a tileset", monitor -> {
            SheetOffers.lookAt(opened.file(), opened.tileset());
        });
        subscriptions = List.of(
                new FileFollower(this, file()),
                TilesetUpkeep.FOLDERS.watch(
                        () ->
                                Optional.ofNullable(opened.tileset().info().sheet())
                                        .map(sheet -> sheet.image().image().file())
                                        .stream()
                                        .toList(),
                        look::schedule),
                opened.accelerator().onChange(change -> {
                    if (opened.tileset().info().columns() != 0) {
                        look.schedule();
                    }
                }));
    }

    private void unload() {
        subscriptions.forEach(Subscription::close);
        subscriptions = List.of();
        document.ifPresent(TilesetDocument::close);
        document = Optional.empty();
    }

    private MapFile file() {
        return Objects.requireNonNull(file);
    }
}
