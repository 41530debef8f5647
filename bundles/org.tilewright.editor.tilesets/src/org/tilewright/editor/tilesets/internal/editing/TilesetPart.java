package org.tilewright.editor.tilesets.internal.editing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.IHandler;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.History;
import org.tilewright.editor.internal.HistoryEditor;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.commands.CommandStates;
import org.tilewright.editor.tilesets.internal.Widgets;
import org.tilewright.model.Subscription;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.tilesets.EditedTileset;
import org.tilewright.tools.internal.tilesets.PaletteLayout;

/** What the editors of tileset files and of embedded tilesets share: the panel, its keys, and undo. */
public abstract class TilesetPart extends EditorPart implements HistoryEditor {
    private static final String CONTEXT_ID = "org.tilewright.editor.tilesets.context";

    private Optional<TilesetPanel> panel = Optional.empty();
    private Optional<Composite> area = Optional.empty();

    @Override
    public final void createPartControl(Composite parent) {
        area = Optional.of(parent);
        getSite().getService(IContextService.class).activateContext(CONTEXT_ID);
        CommandStates.track(getSite().getWorkbenchWindow());
        // The light theme names no background for an editor's controls, which would keep the dark one's.
        Widgets.onThemeSwitch(parent, () -> panel.ifPresent(this::rebuild));
        start(parent);
    }

    @Override
    public final void setFocus() {
        panel.ifPresentOrElse(TilesetPanel::setFocus, () -> area.ifPresent(Composite::setFocus));
    }

    @Override
    public final Optional<History> history() {
        return panel.map(shown -> shown.subject().history());
    }

    /** Adds the images if the tileset is a collection, and returns whether it is. */
    public final boolean takesImages(List<Path> files) {
        return panel.filter(shown -> shown.takesImages(files)).isPresent();
    }

    /** Leads to {@link #show}, now or later. */
    abstract void start(Composite parent);

    final void show(EditedTileset subject, TileImages images) {
        Composite parent = area.orElseThrow();
        Arrays.stream(parent.getChildren()).forEach(Control::dispose);
        TilesetPanel shown = new TilesetPanel(parent, subject, images);
        panel = Optional.of(shown);

        IHandlerService handlers = getSite().getService(IHandlerService.class);
        List<IHandlerActivation> activations = new ArrayList<>();

        activations.add(handlers.activateHandler(
                "org.tilewright.editor.zoomIn",
                running(() -> shown.pane().canvas().zoomStep(true))));
        activations.add(handlers.activateHandler(
                "org.tilewright.editor.zoomOut",
                running(() -> shown.pane().canvas().zoomStep(false))));
        activations.add(handlers.activateHandler(
                "org.tilewright.editor.zoomActual",
                running(() -> shown.pane().canvas().zoomTo(1))));
        activations.add(handlers.activateHandler(
                "org.tilewright.editor.zoomFit",
                running(() -> shown.pane().canvas().zoomTo(PaletteLayout.FIT))));
        activations.add(
                handlers.activateHandler("org.tilewright.editor.tilesets.find", running(shown.pane()::focusFilter)));
        Subscription following = subject.history().onChange(unused -> firePropertyChange(PROP_DIRTY));
        parent.getChildren()[0].addDisposeListener(event -> {
            panel = Optional.empty();
            following.close();
            handlers.deactivateHandlers(activations);
            firePropertyChange(MapEditor.PROP_LOADED);
        });
        parent.layout();
        Widgets.refocus(this);
        firePropertyChange(MapEditor.PROP_LOADED);
    }

    final void close() {
        getSite().getPage().closeEditor(this, false);
    }

    private void rebuild(TilesetPanel old) {
        show(old.subject(), old.images());
        panel.orElseThrow().choose(old.chosen());
    }

    private static IHandler running(Runnable action) {
        return new AbstractHandler() {
            @Override
            public @Nullable Object execute(ExecutionEvent event) {
                action.run();
                return null;
            }
        };
    }
}
