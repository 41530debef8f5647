package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.ISaveablePart2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.MapDocument;
import org.tilewright.editor.internal.canvas.MapCanvas;
import org.tilewright.editor.internal.commands.CommandStates;
import org.tilewright.formats.Problem;
import org.tilewright.model.Subscription;
import org.tilewright.render.internal.Scene;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.internal.Tools;

/** The workbench's editor for one map. It shows a placeholder until the map has loaded, and then the canvas. */
public final class MapEditor extends EditorPart implements ISaveablePart2 {
    /** The property that fires when {@link #map} becomes present. */
    public static final int PROP_LOADED = 0x7713;
    /** The key bindings of the editor and its views. */
    public static final String CONTEXT_ID = "org.tilewright.editor.context";

    private final List<Subscription> subscriptions = new ArrayList<>();
    private @Nullable Composite parent;
    private @Nullable Job loading;
    private @Nullable MapCanvas canvas;
    private @Nullable OpenMap map;
    private boolean shownDirty;

    /** The map of the editor that is in front. */
    public static Optional<OpenMap> activeMap(@Nullable IWorkbenchWindow window) {
        IWorkbenchPage page = window == null ? null : window.getActivePage();
        return page != null && page.getActiveEditor() instanceof MapEditor editor ? editor.map() : Optional.empty();
    }

    public Optional<OpenMap> map() {
        return Optional.ofNullable(map);
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        if (!(input instanceof MapFileInput)) {
            throw new PartInitException(input.getName() + " is not a map file");
        }
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite area) {
        parent = area;
        getSite().getService(IContextService.class).activateContext(CONTEXT_ID);
        CommandStates.track(getSite().getWorkbenchWindow());
        Placeholder placeholder = new Placeholder(area, "Opening " + getPartName() + "…");
        loading = new LoadJob(((MapFileInput) getEditorInput()).file(), area.getDisplay(), new LoadJob.Receiver() {
            @Override
            public void progressed(int percent) {
                placeholder.showProgress(percent);
            }

            @Override
            public void loaded(MapDocument document, Scene scene, List<Problem> warnings) {
                if (area.isDisposed()) {
                    document.close();
                } else {
                    placeholder.dispose();
                    show(area, document, scene);
                    Reports.showWarnings(
                            "Problems in Map",
                            document.file().getFileName()
                                    + " is open, but it may not look right. Saving keeps whatever could not be read.",
                            warnings);
                }
            }

            @Override
            public void gaveUp() {
                if (!area.isDisposed()) {
                    getSite().getPage().closeEditor(MapEditor.this, false);
                }
            }
        });
        loading.schedule();
    }

    @Override
    public void setFocus() {
        if (parent != null) {
            parent.setFocus();
        }
    }

    @Override
    public boolean isDirty() {
        return map != null && map.document().isDirty();
    }

    /** The workbench calls this before closing, so it waits. The Save command does not. */
    @Override
    public void doSave(IProgressMonitor monitor) {
        if (map != null) {
            map.saver().save();
            map.saver().waitForSaves();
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
        if (!isDirty()) {
            return NO;
        }
        getSite().getPage().bringToTop(this);
        String question =
                "Save the changes to " + LegacyActionTools.escapeMnemonics(getPartName()) + " before closing it?";
        int button = MessageDialog.open(
                MessageDialog.QUESTION,
                getSite().getShell(),
                "Unsaved Changes",
                question,
                SWT.SHEET,
                "&Save",
                "Do&n't Save",
                "Cancel");
        return switch (button) {
            case 0 -> YES;
            case 1 -> NO;
            default -> CANCEL;
        };
    }

    @Override
    public void dispose() {
        if (loading != null) {
            loading.cancel();
        }
        subscriptions.forEach(Subscription::close);
        if (canvas != null) {
            canvas.close();
        }
        if (map != null) {
            map.session().close();
            map.document().close();
            map = null;
        }
        super.dispose();
    }

    private void show(Composite area, MapDocument document, Scene scene) {
        EditSession session = new EditSession(document.accelerator(), Services.get(Tools.class));
        canvas = new MapCanvas(area, session, scene);
        map = new OpenMap(document, canvas.stage(), new Saver(document, getEditorSite(), this::refresh));
        subscriptions.add(document.accelerator().onChange(change -> refresh()));
        firePropertyChange(PROP_LOADED);
        refresh();
        area.layout();
        if (equals(getSite().getPage().getActivePart())) {
            setFocus();
        }
    }

    private void refresh() {
        if (map == null) {
            return;
        }
        Path file = map.document().file();
        if (!file.equals(((MapFileInput) getEditorInput()).file())) {
            setInputWithNotify(new MapFileInput(file));
            setPartName(getEditorInput().getName());
        }
        if (shownDirty != isDirty()) {
            shownDirty = !shownDirty;
            firePropertyChange(IEditorPart.PROP_DIRTY);
        }
    }
}
