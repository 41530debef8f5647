package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableEditor;
import org.eclipse.ui.ISaveablePart2;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.services.IEvaluationService;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.internal.KnownFile;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.editor.internal.commands.CommandStates;
import org.tilewright.editor.internal.files.HostSetup;
import org.tilewright.editor.internal.files.MapFile;
import org.tilewright.editor.internal.files.MapFiles;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Notice;
import org.tilewright.overlays.Notices;
import org.tilewright.overlays.internal.stage.SavedView;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.properties.Topics;

/** The workbench's editor for one map. It shows a placeholder until the map has loaded, and then the canvas. */
public final class MapEditor extends EditorPart
        implements FileEditor, DocumentEditor, ISaveablePart2, IPersistableEditor {

    private static final String VIEW = "view";

    private final List<Consumer<Optional<OpenMap>>> awaiting = new ArrayList<>();
    private @Nullable MapFile file;
    private @Nullable FileFollower follower;
    private @Nullable Composite parent;
    private @Nullable Job loading;
    private @Nullable ShownMap shown;
    private volatile @Nullable KnownFile known;
    /** To be put back once the map has loaded. */
    private Optional<SavedView> lastView = Optional.empty();

    private Optional<String> lastTool = Optional.empty();
    private boolean restored;
    private boolean shownDirty;
    private boolean shownMissing;

    /** The map of the editor that is in front. */
    public static Optional<OpenMap> activeMap(@Nullable IWorkbenchWindow window) {
        return Front.editor(window).flatMap(MapEditor::mapOf);
    }

    static Optional<OpenMap> mapOf(DocumentEditor editor) {
        return editor instanceof MapEditor ofMap ? ofMap.map() : Optional.empty();
    }

    /** Empty while its file is being read. */
    public Optional<OpenMap> map() {
        return Optional.ofNullable(shown).map(ShownMap::map);
    }

    @Override
    public Path path() {
        return file().path();
    }

    @Override
    public Optional<MapStage> stage() {
        return map().map(OpenMap::stage);
    }

    @Override
    public Optional<Topics> topics() {
        return map().map(OpenMap::topics);
    }

    @Override
    public boolean takes(List<Path> files) {
        return shown != null && shown.takes(files);
    }

    /** Runs the task now, or once the map has loaded; or with none, if the editor closes first. */
    public void whenLoaded(Consumer<Optional<OpenMap>> task) {
        awaiting.add(task);
        if (shown != null) {
            settle();
        }
    }

    @Override
    public void whenOpen(Consumer<OpenFile> task) {
        whenLoaded(
                loaded -> loaded.ifPresent(open -> task.accept(open.document().asFile())));
    }

    @Override
    public Optional<History> history() {
        return map().map(open -> open.document().accelerator().history());
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        file = FileEditor.fileOf(input);
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite area) {
        parent = area;
        MapKeys.activateIn(getSite(), area);
        CommandStates.track(getSite().getWorkbenchWindow());
        Optional.ofNullable(Adapters.adapt(this, HostSetup.class)).ifPresent(host -> host.prepare(area));
        if (restored && !getEditorInput().exists()) {
            area.getDisplay().asyncExec(() -> {
                if (!area.isDisposed()) {
                    getSite().getPage().closeEditor(this, false);
                }
            });
        } else {
            follow(file());
            load();
        }
    }

    @Override
    public void saveState(IMemento memento) {
        map().map(open -> SavedView.of(open.stage()))
                .or(() -> lastView)
                .ifPresent(view -> memento.putString(VIEW, view.text()));
    }

    @Override
    public void restoreState(IMemento memento) {
        restored = true;
        lastView = Optional.ofNullable(memento.getString(VIEW)).flatMap(SavedView::parse);
    }

    @Override
    public void setFocus() {
        if (parent != null) {
            parent.setFocus();
        }
    }

    @Override
    public boolean isDirty() {
        return (shown != null && shown.map().document().isDirty()) || isMissing();
    }

    @Override
    public boolean hasEdits() {
        return map().filter(open ->
                        open.document().isDirty() || open.session().proposals().isBusy())
                .isPresent();
    }

    @Override
    public Optional<KnownFile> knownFile() {
        return Optional.ofNullable(known);
    }

    @Override
    public void fileLookedAt() {
        if (shown != null && shownMissing != isMissing()) {
            Notices notices = shown.map().stage().notices();
            shownMissing = !shownMissing;
            Notice deleted = Notice.message("The map's file is gone. Save writes it again.");
            if (shownMissing) {
                notices.post(deleted);
            } else {
                notices.withdraw(deleted);
            }
            refreshDirty();
            getSite().getService(IEvaluationService.class).requestEvaluation(ISources.ACTIVE_EDITOR_NAME);
        }
    }

    /** The workbench calls this before closing, so it waits. The Save command does not. */
    @Override
    public void doSave(IProgressMonitor monitor) {
        if (shown != null) {
            Saver saver = shown.map().saver();
            saver.save();
            saver.waitForSaves();
            monitor.setCanceled(isDirty());
        }
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSaveAs() {
        map().ifPresent(open -> open.saver().saveAs());
    }

    @Override
    public int promptToSaveOnClose() {
        map().ifPresent(open -> open.saver().waitForSaves());
        return FileQuestions.askToSave(this);
    }

    @Override
    public void dispose() {
        if (follower != null) {
            follower.close();
        }
        unload();
        settle();
        super.dispose();
    }

    /** A map that has left its folder is read again as soon as it is saved, since its images may have moved too. */
    @Override
    public void movedTo(MapFile target) {
        name(target);
        if (shown == null) {
            reload();
        } else {
            OpenMap map = shown.map();
            map.document().movedTo(target.path());
            if (map.document().hasLeftItsFolder() && hasEdits()) {
                map.stage().notices().post(Notice.message("The map has moved. Save it to find its images again."));
            }
            fileChanged();
        }
    }

    /** Drops unsaved changes. All editors of the map let go of it first, since it is read only when none holds it. */
    @Override
    public void reload() {
        List<MapEditor> editors =
                shown == null ? List.of(this) : OpenEditors.showing(shown.map().document());
        editors.forEach(MapEditor::unload);
        editors.forEach(MapEditor::load);
    }

    private void settle() {
        List<Consumer<Optional<OpenMap>>> tasks = List.copyOf(awaiting);
        awaiting.clear();
        tasks.forEach(task -> task.accept(map()));
    }

    private boolean isMissing() {
        return shown != null && shown.map().document().knownFile().isMissing();
    }

    private MapFile file() {
        return Objects.requireNonNull(file);
    }

    private void name(MapFile next) {
        file = next;
        setInputWithNotify(next.input());
        setPartName(next.input().getName());
        // The tooltip and the window's title show the folder, which may be all that changed.
        firePropertyChange(PROP_TITLE);
    }

    private void follow(MapFile next) {
        if (follower != null) {
            follower.close();
        }
        follower = new FileFollower(this, next);
    }

    private void load() {
        Composite area = Objects.requireNonNull(parent);
        Arrays.stream(area.getChildren()).forEach(Control::dispose);
        firePropertyChange(PROP_LOADED);
        refreshDirty();
        Opening opening = new Opening(
                this, area, (document, scene) -> show(area, document, scene), lastView.map(seen -> this::watch));
        loading = new LoadJob(file(), area.getDisplay(), opening);
        loading.schedule();
    }

    private void watch(KnownFile next) {
        known = next;
        if (follower != null) {
            follower.changed();
        }
    }

    private void unload() {
        known = null;
        shownMissing = false;
        if (loading != null) {
            loading.cancel();
        }
        if (shown != null) {
            lastView = Optional.of(SavedView.of(shown.map().stage()));
            lastTool = shown.map().session().tool().map(Tool::id);
            shown.close();
            shown = null;
        }
    }

    private void show(Composite area, MapDocument document, Scene scene) {
        shown = new ShownMap(getEditorSite(), area, document, scene, this::file, this::fileChanged, this::refreshDirty);
        OpenMap map = shown.map();
        firePropertyChange(PROP_LOADED);
        refreshDirty();
        lastView.ifPresent(view -> view.applyTo(map.stage()));
        lastTool.ifPresent(map.session()::selectTool);
        watch(document.knownFile());
        settle();
        if (equals(getSite().getPage().getActivePart())) {
            setFocus();
        }
    }

    /** After a save or a move. */
    private void fileChanged() {
        if (shown == null) {
            return;
        }
        MapDocument document = shown.map().document();
        if (!document.file().equals(Documents.locate(file().path()))) {
            name(MapFiles.ofWorkbench().at(document.file()));
            follow(file());
        }
        fileLookedAt();
        refreshDirty();
        if (document.hasLeftItsFolder() && !hasEdits()) {
            reload();
        }
    }

    private void refreshDirty() {
        if (shownDirty != isDirty()) {
            shownDirty = !shownDirty;
            firePropertyChange(IEditorPart.PROP_DIRTY);
        }
    }
}
