package org.tilewright.tools;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.Listeners;
import org.tilewright.model.internal.Workers;
import org.tilewright.tools.internal.Proposals;
import org.tilewright.tools.internal.Tools;

/**
 * What one view of a map is editing with: the current layer, tool and stamp, and the pointer. Use it on the thread
 * that owns the accelerator.
 */
public final class EditSession implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(EditSession.class.getName());

    private final Accelerator accelerator;
    private final Tools tools;
    private final Listeners<EditSession> choiceListeners = new Listeners<>();
    private final Listeners<EditSession> pointerListeners = new Listeners<>();
    private final Listeners<Stamp> stampListeners = new Listeners<>();
    private final Proposals proposals;
    private final Subscription changes;
    private final Subscription toolChanges;
    private final LayerChoice layers;
    private final Selection selection = new Selection();
    private Set<Modifier> keys = Set.of();
    private String toolId = "";
    private Stamp stamp;
    private @Nullable TilePoint pointer;
    private @Nullable Gesture gesture;
    private boolean closed;

    /** Starts with the first tool, the first tile, and the top layer that can be painted. */
    public EditSession(Accelerator accelerator, Tools tools) {
        this(accelerator, tools, Workers.pool("Tilewright tool", 1));
    }

    /** Plans are worked out in tasks given to {@code workers}. */
    public EditSession(Accelerator accelerator, Tools tools, Executor workers) {
        proposals = new Proposals(accelerator, workers);
        this.accelerator = accelerator;
        this.tools = tools;
        layers = new LayerChoice(accelerator, this::choiceChanged);
        stamp = map().tilesets().stream()
                .filter(slot -> slot.tileset().tiles().count() > 0)
                .findFirst()
                .map(slot ->
                        Stamp.of(1, Cell.of(slot.slot(), slot.tileset().tiles().idAt(0))))
                .orElse(Stamp.NONE);
        changes = accelerator.onChange(change -> {
            layers.follow(change);
            plan();
        });
        onChoice(unused -> plan());
        toolChanges = tools.onChange(unused -> accelerator.owner().execute(this::followTools));
    }

    public Proposals proposals() {
        return proposals;
    }

    public Accelerator accelerator() {
        return accelerator;
    }

    public TileMap map() {
        return accelerator.map();
    }

    /** The listener hears when the layer, the tool or the stamp is chosen. */
    public Subscription onChoice(Consumer<EditSession> listener) {
        return choiceListeners.add(listener);
    }

    /** The listener hears when a stamp is picked or captured. */
    public Subscription onStamp(Consumer<Stamp> listener) {
        return stampListeners.add(listener);
    }

    /** The listener hears when the pointer enters another cell or leaves, and when a gesture starts or ends. */
    public Subscription onPointer(Consumer<EditSession> listener) {
        return pointerListeners.add(listener);
    }

    public LayerChoice layers() {
        return layers;
    }

    public Selection selection() {
        return selection;
    }

    /** The current layer, with its groups' values applied. */
    public Optional<Layer> layer() {
        return layers.current();
    }

    /** The current layer, for a tool that has been asked to act on it. */
    public TileLayer tileLayer() {
        return map().tileLayer(layer().orElseThrow().id());
    }

    /**
     * Makes one undo step of an edit that takes no time. It is done at once, unless earlier plans have yet to land. An
     * {@link IllegalArgumentException} is shown to the user.
     */
    public void edit(String name, Consumer<Transaction> edit) {
        release();
        proposals.submit(new Plan(name, Plan.Showing.RESULT, (edits, progress) -> edit.accept(edits)), true);
    }

    /** As {@link #edit}, on a worker, with progress and a way to cancel. */
    public void run(String name, Plan.Work work) {
        release();
        proposals.submit(new Plan(name, Plan.Showing.RESULT, work), false);
    }

    /** The modifier keys that are held. */
    public Set<Modifier> keys() {
        return keys;
    }

    public void setKeys(Set<Modifier> held) {
        keys = held;
    }

    /** Starts to erase from where the pointer is, whatever the tool. */
    public void pressToErase() {}

    /** The chosen tool, or the first one if that is not installed. */
    public Optional<Tool> tool() {
        List<Tool> all = tools.all();
        return all.stream()
                .filter(tool -> tool.id().equals(toolId))
                .findFirst()
                .or(() -> all.stream().findFirst());
    }

    public void selectTool(String id) {
        release();
        toolId = id;
        choiceListeners.fire(this);
    }

    public Stamp stamp() {
        return stamp;
    }

    /** Also switches to a tool that paints with it. */
    public void selectStamp(Stamp chosen) {
        stamp = chosen;
        if (tool().filter(Tool::usesStamp).isEmpty()) {
            tools.all().stream().filter(Tool::usesStamp).findFirst().ifPresent(tool -> toolId = tool.id());
        }
        stampListeners.fire(chosen);
        choiceListeners.fire(this);
    }

    /** Why pressing would paint nothing, in the user's words. */
    public Optional<String> refusal() {
        Optional<Layer> layer = layer();
        if (layer.isEmpty()) {
            return Optional.of("The map has no layers");
        }
        return LayerChoice.refusalOf(layer.get())
                .or(() -> tool().filter(tool -> tool.usesStamp() && stamp.isBlank())
                        .map(tool -> "The stamp is empty: pick a tile, or right-click one on the map"));
    }

    /** The cell of the current layer that the pointer is in. */
    public Optional<TilePoint> pointer() {
        return Optional.ofNullable(pointer);
    }

    public Preview preview() {
        TilePoint cell = pointer;
        if (cell == null) {
            return Preview.NONE;
        }
        if (gesture != null) {
            return gesture.preview(cell);
        }
        if (refusal().isPresent()) {
            return new Preview(Preview.Effect.REFUSED, new TileRect(cell.x(), cell.y(), 1, 1), null);
        }
        return tool().map(tool -> tool.preview(this, cell)).orElse(Preview.NONE);
    }

    /** Null when the pointer has left the canvas. */
    public void movePointer(@Nullable TilePoint cell) {
        if (!Objects.equals(cell, pointer)) {
            pointer = cell;
            if (gesture != null && cell != null) {
                Gesture held = gesture;
                guard(() -> held.drag(cell));
            }
            if (cell == null || !proposals.covers(cell)) {
                plan();
            }
            pointerListeners.fire(this);
        }
    }

    /** Starts to use the tool where the pointer is. */
    public void press() {
        TilePoint cell = pointer;
        if (gesture == null && cell != null && refusal().isEmpty()) {
            if (!proposals.hasHovered()) {
                plan();
            }
            proposals.accept();
            // A stroke now would be painted over by the earlier click that has yet to land.
            if (!proposals.isBusy()) {
                guard(() ->
                        gesture = tool().flatMap(tool -> tool.press(this, cell)).orElse(null));
            }
            pointerListeners.fire(this);
        }
    }

    /** Starts to capture a stamp from the current layer, from where the pointer is. */
    public void pressToCapture() {
        if (gesture == null && pointer != null && layer().orElse(null) instanceof TileLayer layer) {
            gesture = new Capture(this, layer.id(), pointer);
            plan();
            pointerListeners.fire(this);
        }
    }

    /** Ends the gesture, if there is one. */
    public void release() {
        Gesture ended = gesture;
        if (ended != null) {
            gesture = null;
            guard(ended::finish);
            pointerListeners.fire(this);
        }
    }

    /** Not API. */
    @Override
    public void close() {
        release();
        changes.close();
        toolChanges.close();
        closed = true;
        proposals.cancel();
    }

    /** The tool in use may be gone, with its gesture and its plan. */
    private void followTools() {
        if (!closed) {
            release();
            choiceListeners.fire(this);
        }
    }

    /** Has the tool's plan for the cell under the pointer worked out, in place of the last one. */
    private void plan() {
        guard(() -> proposals.hover(pointer()
                .filter(cell -> gesture == null && refusal().isEmpty())
                .flatMap(cell -> tool().flatMap(tool -> tool.plan(this, cell)))
                .orElse(null)));
    }

    /** A tool that fails is logged and its gesture ended, and the pointer goes on working. */
    private void guard(Runnable toolCode) {
        try {
            toolCode.run();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
            LOG.log(System.Logger.Level.ERROR, "A tool failed", failure);
            release();
        }
    }

    private void choiceChanged() {
        release();
        choiceListeners.fire(this);
    }
}
