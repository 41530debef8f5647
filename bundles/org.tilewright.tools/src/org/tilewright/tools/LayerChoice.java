package org.tilewright.tools;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.internal.RuleMarks;

/** The layers that a session works on: the current one, and perhaps more. It follows the map as layers come and go. */
public final class LayerChoice {
    private final Accelerator accelerator;
    private final Runnable changed;

    /** The current one first. */
    private volatile List<Integer> ids;

    private boolean highlighted;

    LayerChoice(Accelerator accelerator, Runnable changed) {
        this.accelerator = accelerator;
        this.changed = changed;
        ids = topPaintable();
    }

    /** With its groups' values applied. There is none only in a map with no layers. */
    public Optional<Layer> current() {
        return effective().filter(layer -> ids.indexOf(layer.id()) == 0).findFirst();
    }

    /** From the bottom up, with their groups' values applied. */
    public List<Layer> selected() {
        return effective().filter(layer -> ids.contains(layer.id())).toList();
    }

    /** The selected tile layers and those in selected groups, from the bottom up, with their groups' values applied. */
    public List<TileLayer> tileLayers() {
        Set<Integer> within = accelerator.map().withLayers(selected()).allLayers().stream()
                .map(Layer::id)
                .collect(Collectors.toSet());
        return effective()
                .filter(layer -> layer instanceof TileLayer && within.contains(layer.id()))
                .map(TileLayer.class::cast)
                .toList();
    }

    /** Those of the {@link #tileLayers}, or of {@code all} the map's, that are neither locked nor hidden. */
    public List<TileLayer> paintable(boolean all) {
        return (all ? effective() : tileLayers().stream())
                .filter(LayerChoice::isPaintable)
                .map(TileLayer.class::cast)
                .toList();
    }

    /** Those of the {@link #tileLayers} that are neither locked nor hidden. */
    public List<TileLayer> paintable() {
        return paintable(false);
    }

    public void select(int id) {
        select(List.of(id));
    }

    /** The first becomes the current one. Ids that the map lacks are ignored, and none leaves the choice as it is. */
    public void select(List<Integer> chosen) {
        List<Integer> known = present(chosen);
        if (!known.isEmpty() && !known.equals(ids)) {
            ids = known;
            changed.run();
        }
    }

    /** Makes the choice a part of an undo step, as for a layer that the step adds. Any thread. */
    public void select(Transaction edit, List<Integer> chosen) {
        List<Integer> earlier = ids;
        edit.alongside(() -> select(chosen), () -> select(earlier));
    }

    /** Selects the layer that is {@code steps} above the current one, or below if negative, if there is one. Not API. */
    public void step(int steps) {
        List<Integer> all = effective().map(Layer::id).toList();
        int position = current().map(layer -> all.indexOf(layer.id())).orElse(0) + steps;
        if (position >= 0 && position < all.size()) {
            select(all.get(position));
        }
    }

    /** Whether the other layers are dimmed. Not API. */
    public boolean isHighlighted() {
        return highlighted;
    }

    /** Not API. */
    public void setHighlighted(boolean on) {
        highlighted = on;
        changed.run();
    }

    /** Why a layer, with its groups' values applied, cannot be painted, in the user's words. Not API. */
    public static Optional<String> refusalOf(Layer layer) {
        String name = "Layer \"" + layer.name() + "\"";
        if (!(layer instanceof TileLayer)) {
            return Optional.of(name + (layer instanceof GroupLayer ? " is a group" : " has no tiles to paint"));
        }
        if (layer.info().locked()) {
            return Optional.of(name + " is locked");
        }
        // Values show through the art that they make.
        return layer.info().visible() || RuleMarks.rulesOf(layer).isPresent()
                ? Optional.empty()
                : Optional.of(name + " is hidden");
    }

    /** Not API. */
    public static boolean isPaintable(Layer layer) {
        return refusalOf(layer).isEmpty();
    }

    /** When all that were chosen have gone, the nearest below takes over. */
    void follow(Change change) {
        List<Integer> kept = present(ids);
        if (kept.isEmpty() && !ids.isEmpty()) {
            List<Integer> below = present(change.before().allLayers().stream()
                    .map(Layer::id)
                    .takeWhile(id -> !ids.contains(id))
                    .toList());
            kept = below.isEmpty() ? List.of() : List.of(below.get(below.size() - 1));
        }
        kept = kept.isEmpty() ? topPaintable() : kept;
        if (!kept.equals(ids)) {
            ids = kept;
            changed.run();
        }
    }

    private List<Integer> present(List<Integer> some) {
        return some.stream()
                .distinct()
                .filter(id -> accelerator.map().findLayer(id).isPresent())
                .toList();
    }

    /** Rules have the layers of their art to themselves, until the user chooses one. */
    private List<Integer> topPaintable() {
        return effective()
                .reduce((lower, upper) ->
                        isPaintable(lower) && (!isPaintable(upper) || RuleMarks.isOutput(upper)) ? lower : upper)
                .map(layer -> List.of(layer.id()))
                .orElse(List.of());
    }

    private Stream<Layer> effective() {
        return accelerator.map().effectiveLayers().stream();
    }
}
