package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.accelerator.Owner;
import org.tilewright.documents.AssetDocument;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.editor.MapEditors;
import org.tilewright.editor.internal.commands.CommandStates;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.Subscription;
import org.tilewright.tools.internal.maps.Entries;

/** The workbench's editor for a tileset, template, world or project: all but what it shows. */
public abstract class AssetEditor<T extends Asset, D extends AssetDocument<T>> extends EditorPart
        implements FileEditor, DocumentEditor, ISaveablePart2 {
    private final AssetKind kind;
    private final String noun;
    private @Nullable MapFile file;
    private volatile Optional<D> document = Optional.empty();
    private Subscription following = () -> {};
    private @Nullable Composite area;
    private final List<Consumer<D>> awaiting = new ArrayList<>();
    /** Unsaved changes, while a file that has moved is read again. */
    private Optional<T> carried = Optional.empty();

    protected AssetEditor(AssetKind kind) {
        this.kind = kind;
        noun = Entries.nameOf(kind);
    }

    /** On a worker. */
    protected abstract D open(AssetFiles files, Path path, Owner owner) throws ProblemException;

    /** On a worker. The result makes the widgets, which let go of all that they hold when they are disposed. */
    protected abstract Consumer<Composite> prepare(D opened, Display display) throws ProblemException;

    public final Optional<D> document() {
        return document;
    }

    /** Now, or once the file has been read. */
    public final void whenLoaded(Consumer<D> task) {
        document.ifPresentOrElse(task, () -> awaiting.add(task));
    }

    @Override
    public final void whenOpen(Consumer<OpenFile> task) {
        whenLoaded(task::accept);
    }

    @Override
    public final Path path() {
        return file().path();
    }

    @Override
    public final Optional<History> history() {
        return document.map(open -> open.accelerator().history());
    }

    @Override
    public final void init(IEditorSite site, IEditorInput input) throws PartInitException {
        file = FileEditor.fileOf(input);
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public final void createPartControl(Composite parent) {
        area = parent;
        MapKeys.activateIn(getSite(), parent);
        CommandStates.track(getSite().getWorkbenchWindow());
        load();
    }

    @Override
    public void setFocus() {
        Optional.ofNullable(area).ifPresent(Composite::setFocus);
    }

    @Override
    public final boolean isDirty() {
        return hasEdits() || knownFile().filter(KnownFile::isMissing).isPresent();
    }

    @Override
    public final boolean hasEdits() {
        return carried.isPresent() || document.filter(AssetDocument::isDirty).isPresent();
    }

    @Override
    public final Optional<KnownFile> knownFile() {
        return document.map(AssetDocument::knownFile);
    }

    @Override
    public void reload() {
        document.ifPresentOrElse(
                open -> Waiting.forSuccess("Cannot Reload " + noun, open.file(), open::reload), this::load);
    }

    /** Unsaved changes go with it. */
    @Override
    public final void movedTo(MapFile target) {
        Optional<T> unsaved = document.filter(AssetDocument::isDirty)
                .map(AssetDocument::asset)
                .or(() -> carried);
        file = target;
        setInputWithNotify(target.input());
        setPartName(target.input().getName());
        unload();
        carried = unsaved;
        firePropertyChange(PROP_LOADED);
        load();
    }

    @Override
    public final void fileLookedAt() {
        firePropertyChange(IEditorPart.PROP_DIRTY);
    }

    @Override
    public final void doSave(IProgressMonitor monitor) {
        document.ifPresent(open -> {
            if (!save(open) && FileQuestions.mayOverwrite(getSite().getShell(), open.file())) {
                open.knownFile().allowReplacing();
                save(open);
            }
        });
        firePropertyChange(IEditorPart.PROP_DIRTY);
        monitor.setCanceled(isDirty());
    }

    @Override
    public final boolean isSaveAsAllowed() {
        return true;
    }

    /** The editor goes on with the new file. What uses the old one goes on with that, as it is on disk. */
    @Override
    public final void doSaveAs() {
        document.ifPresent(open -> MapDialogs.askWhereToWrite(
                        getSite().getShell(), "Save " + noun + " As", kind, open.file())
                .ifPresent(target -> {
                    if (Documents.locate(target).equals(open.file())) {
                        doSave(new NullProgressMonitor());
                    } else if (Waiting.forWriting(
                            "Cannot Save " + noun,
                            target,
                            () -> open.saveCopy(target, MapFiles.ofWorkbench().at(target)))) {
                        MapEditors.open(getSite().getPage(), target, getSite().getId());
                        close();
                    }
                }));
    }

    @Override
    public final int promptToSaveOnClose() {
        return FileQuestions.askToSave(this);
    }

    @Override
    public final void dispose() {
        unload();
        super.dispose();
    }

    /** Returns false if another program's version is in the way. Any other failure is shown. */
    private boolean save(D open) {
        return Waiting.forResult("Cannot Save " + noun, open.file(), () -> {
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

    private void load() {
        MapFile read = file();
        Display display = getSite().getShell().getDisplay();
        AssetFiles files = Services.get(Documents.class).assets();
        Job.create("Opening " + getPartName(), monitor -> {
                    D unclaimed = null;
                    try {
                        D opened = open(files, read.path(), new DisplayOwner(display));
                        unclaimed = opened;
                        Consumer<Composite> widgets = prepare(opened, display);
                        boolean unmarked = !read.mark(opened.warnings(), MapFile.Severity.WARNING)
                                && !opened.warnings().isEmpty();
                        OneAtATime.run(display, () -> loaded(read, opened, widgets, unmarked));
                        unclaimed = null;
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

    /** A file that has moved on meanwhile is being read anew. */
    private void failed(MapFile read, Throwable failure) {
        if (read.equals(file)) {
            Reports.showError("Cannot Open " + noun, read.path(), failure);
            if (carried.isEmpty()) {
                close();
            }
        }
    }

    private void loaded(MapFile read, D opened, Consumer<Composite> widgets, boolean hasProblems) {
        Composite parent = Objects.requireNonNull(area);
        if (parent.isDisposed() || document.isPresent() || !read.equals(file)) {
            opened.close();
            return;
        }
        document = Optional.of(opened);
        widgets.accept(parent);
        parent.layout();
        carried.ifPresent(unsaved -> opened.edit("Unsaved Changes", old -> unsaved));
        carried = Optional.empty();
        following = new FileFollower(this, read);
        Widgets.own(
                parent.getChildren()[0],
                opened.accelerator().history().onChange(unused -> firePropertyChange(IEditorPart.PROP_DIRTY)));
        firePropertyChange(PROP_LOADED);
        firePropertyChange(IEditorPart.PROP_DIRTY);
        if (hasProblems) {
            Views.reveal(getSite().getPage(), MapEditors.PROBLEMS_VIEW_ID);
        }
        Widgets.refocus(this);
        List<Consumer<D>> tasks = List.copyOf(awaiting);
        awaiting.clear();
        tasks.forEach(task -> task.accept(opened));
    }

    private void unload() {
        if (area != null && !area.isDisposed()) {
            Arrays.stream(area.getChildren()).forEach(Control::dispose);
        }
        following.close();
        following = () -> {};
        document.ifPresent(AssetDocument::close);
        document = Optional.empty();
    }

    private void close() {
        getSite().getPage().closeEditor(this, false);
    }

    private MapFile file() {
        return Objects.requireNonNull(file);
    }
}
