package org.tilewright.tools;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.internal.Listeners;
import org.tilewright.model.internal.Workers;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.internal.Proposals;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.objects.Easel;
import org.tilewright.tools.internal.objects.ObjectTool;
import org.tilewright.tools.internal.painting.Brush;
import org.tilewright.tools.internal.painting.Eraser;
import org.tilewright.tools.internal.painting.Material;
import org.tilewright.tools.internal.painting.MaterialChoice;
import org.tilewright.tools.internal.painting.StampBrush;
import org.tilewright.tools.internal.stamps.StampUpkeep;
import org.tilewright.tools.internal.stamps.ValueStamps;
import org.tilewright.tools.internal.tilesets.TilesetChoice;
import org.tilewright.tools.internal.worlds.Borders;

/**
 * What one view of a map is editing with: the current layer, tool and stamp, and the pointer. Use it on the thread
 * that owns the accelerator.
 */
public final class EditSession implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMillis(25);

    private final Accelerator accelerator;
    private final Tools tools;

    private final Listeners<EditSession> choiceListeners = new Listeners<>();

    private final Listeners<Stamp> stampListeners = new Listeners<>();
    private final Proposals proposals;
    private final Pointing pointing;
    private final Subscription changes;
    private final Subscription toolChanges;
    private final Subscription remarks;
    private final MaterialChoice materials = new MaterialChoice();
    private final LayerChoice layers;
    private final Selection selection = new Selection();

    private final ObjectChoice objects;
    private final ToolChoice toolChoice;
    private final Easel easel;
    private final TilesetChoice tilesets;
    private volatile Stamp stamp;
    private Brush brush = Brush.USUAL;

    private boolean closed;

    /** Starts with the first tool, the first tile, and the top layer that can be painted. */
    public EditSession(Accelerator accelerator, Tools tools) {
        this(accelerator, tools, Workers.pool("Tilewright tool", 1), PATIENCE);
    }

    /** Plans are worked out in tasks given to {@code workers}, and never waited for. */
    public EditSession(Accelerator accelerator, Tools tools, Executor workers) {
        this(accelerator, tools, workers, Duration.ZERO);
    }

    private EditSession(Accelerator accelerator, Tools tools, Executor workers, Duration patience) {
        proposals = new Proposals(accelerator, workers, patience);
        this.accelerator = accelerator;
        this.tools = tools;

        layers = new LayerChoice(accelerator, this::layersChanged);
        objects = new ObjectChoice(accelerator, layers);
        toolChoice = new ToolChoice(tools, layers, accelerator::map);
        easel = new Easel(objects);
        pointing = new Pointing(this, proposals);
        stamp = layer().map(layer -> ValueStamps.firstFor(map(), layer))
                .orElseGet(() -> StampUpkeep.firstTileOf(map()));
        tilesets = new TilesetChoice(accelerator);
        tilesets.follow(stamp);
        onStamp(tilesets::follow);
        remarks = accelerator.onRemark(proposals::hear);
        changes = accelerator.onChange(this::follow);
        onChoice(unused -> pointing.plan());
        selection.onChange(cells -> pointing.plan());
        toolChanges = tools.onChange(unused -> accelerator.owner().execute(this::followTools));
    }

    /** A session with the same tools on another map, whose plans are worked out at once. Not API. */
    public EditSession sibling(Accelerator other) {
        return new EditSession(other, tools, Runnable::run);
    }

    /** Lets strokes go on in other maps. Not API. */
    public void setBorders(Borders borders) {
        pointing.setBorders(borders);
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

    /** The listener hears when the layer, the tool, the stamp or the brush is chosen. */
    public Subscription onChoice(Consumer<EditSession> listener) {
        return choiceListeners.add(listener);
    }

    /** The listener hears when a stamp is picked or captured. */
    public Subscription onStamp(Consumer<Stamp> listener) {
        return stampListeners.add(listener);
    }

    /** The listener hears when the pointer enters another cell or leaves, when a key changes, and when a gesture starts or ends. */
    public Subscription onPointer(Consumer<EditSession> listener) {
        return pointing.onChange(listener);
    }

    public LayerChoice layers() {
        return layers;
    }

    public Selection selection() {
        return selection;
    }

    public ObjectChoice objects() {
        return objects;
    }

    public Easel easel() {
        return easel;
    }

    /** Not API. */
    public TilesetChoice tilesets() {
        return tilesets;
    }

    /** Whether commands such as Copy are meant for objects, and not for cells. Not API. */
    public boolean isOnObjects() {
        return layer().orElse(null) instanceof ObjectLayer || tool().orElse(null) instanceof ObjectTool;
    }

    /** The drag that is under way, or its sequel. Not API. */
    public Optional<Gesture> gesture() {
        return pointing.gesture();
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
        pointing.cutShort();
        proposals.submit(new Plan(name, Plan.Showing.RESULT, (edits, progress) -> edit.accept(edits)), true);
    }

    /** As {@link #edit}, on a worker, with progress and a way to cancel. */
    public void run(String name, Plan.Work work) {
        pointing.cutShort();
        proposals.submit(new Plan(name, Plan.Showing.RESULT, work), false);
    }

    /** The modifier keys that are held. */
    public Set<Modifier> keys() {
        return pointing.keys();
    }

    /** Not API. */
    public void setKeys(Set<Modifier> held) {
        pointing.setKeys(held);
    }

    /** The chosen tool, or the first one if that is not installed. */
    public Optional<Tool> tool() {
        return toolChoice.current();
    }

    /** A tool for another kind of layer also selects such a layer, if there is one. */
    public void selectTool(String id) {
        pointing.cutShort();
        toolChoice.select(id);
        materials.followTool(id);
        choiceListeners.fire(this);
    }

    public Stamp stamp() {
        return stamp;
    }

    /** Also switches to a tool that paints with it. */
    public void selectStamp(Stamp chosen) {
        stamp = chosen;
        materials.setAside();
        layer().flatMap(current -> ValueStamps.betterLayer(map(), current, chosen))
                .ifPresent(better -> layers.select(better.id()));
        toolChoice.selectOneThatStamps();
        stampListeners.fire(chosen);
        choiceListeners.fire(this);
    }

    public MaterialChoice materials() {
        return materials;
    }

    /** Also switches to its brush, unless the tool is a fill or a shape. Not API. */
    public void selectMaterial(Material chosen) {
        materials.choose(chosen);
        selectTool(
                tool().filter(tool -> tool.usesStamp() && !(tool instanceof StampBrush || tool instanceof ObjectTool))
                        .map(Tool::id)
                        .orElse(chosen.toolId()));
    }

    public Brush brush() {
        return brush;
    }

    public void setBrush(Brush chosen) {
        brush = chosen;
        choiceListeners.fire(this);
    }

    /** For tools that use chance. It is the same in a preview and in the gesture that follows, and changes after that. */
    public long seed() {
        return pointing.releases();
    }

    /** Why pressing would do nothing, in the user's words. */
    public Optional<String> refusal() {
        return tool().flatMap(tool -> tool.refusal(this));
    }

    /** The cell of the current layer that the pointer is in. */
    public Optional<TilePoint> pointer() {
        return pointing.cell();
    }

    /** The pixel of the map that the pointer is at, or was at last. */
    public PixelPoint place() {
        return pointing.place();
    }

    /** The tool's words on what can be done where the pointer is. Not API. */
    public Optional<String> hint() {
        return pointing.hint();
    }

    public Preview preview() {
        return pointer().map(pointing::previewAt).orElse(Preview.NONE);
    }

    /** Null when the pointer has left the canvas. Not API. */
    public void movePointer(@Nullable TilePoint cell) {
        movePointer(cell, place());
    }

    /** Not API. */
    public void movePointer(@Nullable TilePoint cell, PixelPoint place) {
        pointing.moveTo(cell, place);
    }

    /** Starts to use the tool where the pointer is. Not API. */
    public void press() {
        pointing.press();
    }

    /** Starts what the tool does with the secondary button, which for most is to capture a stamp. Not API. */
    public void pressToCapture() {
        pointing.press(cell -> tool().flatMap(tool -> tool.pressSecondary(this, cell)));
    }

    /** Starts to erase from where the pointer is, whatever the tool. Not API. */
    public void pressToErase() {
        pointing.press(cell -> new Eraser().press(this, cell));
    }

    /** The button is up: ends the gesture, and commits its plan. Not API. */
    public void release() {
        pointing.release();
    }

    /** Drops the gesture and the plans that were asked for. Returns false if there were none. */
    public boolean cancel() {
        boolean any = pointing.gesture().isPresent() || proposals.isBusy();
        pointing.cutShort();
        proposals.cancel();
        return any;
    }

    /** Not API. */
    @Override
    public void close() {
        pointing.cutShort();
        changes.close();
        toolChanges.close();
        remarks.close();
        closed = true;
        proposals.cancel();
    }

    /** The tool in use may be gone, with its gesture and its plan. */
    private void followTools() {
        if (!closed) {
            pointing.cutShort();
            choiceListeners.fire(this);
        }
    }

    private void follow(Change change) {
        layers.follow(change);
        if (gesture().isEmpty()) {
            proposals.forgetMissed();
        }
        objects.mark(objects.ids());
        Stamp suited = StampUpkeep.after(change, stamp);
        if (!suited.equals(stamp)) {
            stamp = suited;
            stampListeners.fire(suited);
            choiceListeners.fire(this);
        }
        pointing.plan();
    }

    private void layersChanged() {
        pointing.cutShort();
        toolChoice.followLayer();
        if (!(layer().orElse(null) instanceof ObjectLayer)) {
            objects.mark(Set.of());
        }
        choiceListeners.fire(this);
    }
}
