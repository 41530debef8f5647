package org.tilewright.render.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tilewright.model.MapObject;
import org.tilewright.model.ObjectLayer;
import org.tilewright.render.PixelRect;

/**
 * The objects of one version of a layer, found by place or by id. Immutable. Versions share one index, and each lists the
 * few objects that are not in it, so an edit places only the objects that it changed.
 */
public final class PlacedObjects {
    static final PlacedObjects NONE = new PlacedObjects(new PlacedObject[0], false);

    /** With more objects outside the index than this, a new one is made. */
    private static final int MOST_LOOSE = 256;

    private final PlacedObject[] all;
    private final boolean drawnInOrder;
    private final Index index;
    /** For each object of the index, where it is in {@link #all}, or -1 if it has gone. */
    private final int[] positions;
    /** By id, where the other objects are in {@link #all}. */
    private final Map<Integer, Integer> looseById = new HashMap<>();

    private final List<Integer> loose;

    private PlacedObjects(PlacedObject[] all, boolean drawnInOrder) {
        this(all, drawnInOrder, new Index(all), IntStream.range(0, all.length).toArray(), List.of());
    }

    private PlacedObjects(PlacedObject[] all, boolean drawnInOrder, Index index, int[] positions, List<Integer> loose) {
        this.all = all;
        this.drawnInOrder = drawnInOrder;
        this.index = index;
        this.positions = positions;
        this.loose = loose;
        loose.forEach(position -> looseById.put(all[position].own().id(), position));
    }

    /** Another version. {@code placer} is asked only for the objects that this one lacks. */
    @SuppressWarnings("ReferenceEquality") // An object that an edit left alone is the very same one.
    PlacedObjects following(ObjectLayer layer, Function<MapObject, PlacedObject> placer) {
        List<MapObject> objects = layer.objects();
        PlacedObject[] next = new PlacedObject[objects.size()];
        int[] nextPositions = new int[positions.length];
        Arrays.fill(nextPositions, -1);
        List<Integer> nextLoose = new ArrayList<>();
        int expected = 0;
        for (int i = 0; i < next.length; i++) {
            MapObject object = objects.get(i);
            int number = expected < positions.length && index.owns[expected] == object
                    ? expected
                    : index.numberById.getOrDefault(object.id(), -1);
            expected = number < 0 ? expected : number + 1;
            if (number >= 0 && index.owns[number] == object && nextPositions[number] < 0) {
                next[i] = index.objects[number];
                nextPositions[number] = i;
            } else {
                next[i] =
                        find(object.id()).filter(known -> known.own() == object).orElseGet(() -> placer.apply(object));
                nextLoose.add(i);
            }
        }
        return nextLoose.size() > MOST_LOOSE
                ? new PlacedObjects(next, layer.drawnInOrder())
                : new PlacedObjects(next, layer.drawnInOrder(), index, nextPositions, nextLoose);
    }

    public Optional<PlacedObject> find(int id) {
        Integer number = index.numberById.get(id);
        int position = looseById.getOrDefault(id, number == null ? -1 : positions[number]);
        return position < 0 ? Optional.empty() : Optional.of(all[position]);
    }

    /** In drawing order: the visible ones whose bounds touch the area. */
    public List<PlacedObject> in(PixelRect area) {
        return in(area, Integer.MAX_VALUE).orElseThrow();
    }

    /** As {@link #in(PixelRect)}, unless they are more than {@code most}. It costs no more than finding that many. */
    public Optional<List<PlacedObject>> in(PixelRect area, int most) {
        IntStream.Builder found = IntStream.builder();
        int[] count = {0};
        if (search(area, position -> {
            found.add(position);
            return count[0]++ == most;
        })) {
            return Optional.empty();
        }
        Stream<PlacedObject> listed = found.build().sorted().mapToObj(position -> all[position]);
        return Optional.of(
                (drawnInOrder ? listed : listed.sorted(Comparator.comparingDouble(object -> object.anchorY))).toList());
    }

    boolean hasAnyIn(PixelRect area) {
        return search(area, position -> true);
    }

    /** The figures, of both versions, that have to be drawn again to get from that picture to this. */
    List<Figure> differenceFrom(PlacedObjects old) {
        List<Figure> changed = new ArrayList<>();
        int theirs = 0;
        int ours = 0;
        while (!equals(old) && (theirs < old.all.length || ours < all.length)) {
            boolean both = theirs < old.all.length && ours < all.length;
            if (both && drawnInOrder == old.drawnInOrder && all[ours].looksLike(old.all[theirs])) {
                theirs++;
                ours++;
                continue;
            }
            boolean added = both ? !old.has(all[ours]) : ours < all.length;
            boolean removed = both ? !has(old.all[theirs]) : !added;
            if (removed || !added) {
                changed.add(old.all[theirs++].figure);
            }
            if (added || !removed) {
                changed.add(all[ours++].figure);
            }
        }
        return changed;
    }

    private boolean has(PlacedObject object) {
        return find(object.own().id()).isPresent();
    }

    private boolean search(PixelRect area, IntPredicate taker) {
        IntPredicate takerOfVisible = position -> position >= 0 && all[position].visible && taker.test(position);
        for (int i = 0; i < loose.size(); i++) {
            if (all[loose.get(i)].bounds().intersects(area) && takerOfVisible.test(loose.get(i))) {
                return true;
            }
        }
        return index.tree.search(area, number -> takerOfVisible.test(positions[number]));
    }

    private static final class Index {
        final PlacedObject[] objects;
        final MapObject[] owns;
        final Map<Integer, Integer> numberById = new HashMap<>();
        final BoxTree tree;

        Index(PlacedObject[] objects) {
            this.objects = objects;
            owns = Arrays.stream(objects).map(PlacedObject::own).toArray(MapObject[]::new);
            for (int i = 0; i < owns.length; i++) {
                numberById.put(owns[i].id(), i);
            }
            tree = new BoxTree(Arrays.stream(objects).map(PlacedObject::bounds).toArray(PixelRect[]::new));
        }
    }
}
