package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Listeners;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.ObjectChoice;

/** What the object tools of one session share: how the map is seen, the snapping, and the chosen points. Owner's thread. */
public final class Easel {
    private final ObjectChoice objects;
    private final Listeners<Easel> listeners = new Listeners<>();
    private final Listeners<Integer> textListeners = new Listeners<>();
    private Optional<Supplier<Sight>> eyes = Optional.empty();
    private Supplier<Snapping> snapping = () -> Snapping.PIXELS;
    private Optional<ChosenTemplate> template = Optional.empty();
    private Set<Corner> corners = Set.of();
    private List<Object> chosenFor = List.of();
    private Chosen chosen = Chosen.NONE;

    public Easel(ObjectChoice objects) {
        this.objects = objects;
        objects.onChange(ids -> setCorners(Set.of()));
    }

    /** The canvas that shows the session calls this. Object tools do nothing until it has. */
    public void lookThrough(Supplier<Sight> sight) {
        eyes = Optional.of(sight);
    }

    boolean isSeen() {
        return eyes.isPresent();
    }

    /** Of the map as it is committed. */
    public Sight sight() {
        return eyes.orElseThrow(() -> new IllegalArgumentException("The map is not on a canvas"))
                .get();
    }

    /** The listener hears when a sketch has changed with no move of the pointer. */
    public Subscription onChange(Consumer<Easel> listener) {
        return listeners.add(listener);
    }

    /** The listener hears the id of a text object that has just been drawn, and so has no words of the user's yet. */
    public Subscription onNewText(Consumer<Integer> listener) {
        return textListeners.add(listener);
    }

    void announceText(int id) {
        textListeners.fire(id);
    }

    void redraw() {
        listeners.fire(this);
    }

    public Snapping snapping() {
        return snapping.get();
    }

    /** It is asked at each use, so that all maps can follow one setting. */
    public void snapBy(Supplier<Snapping> setting) {
        snapping = setting;
    }

    Optional<ChosenTemplate> template() {
        return template;
    }

    void setTemplate(ChosenTemplate next) {
        template = Optional.of(next);
    }

    Set<Corner> corners() {
        return corners;
    }

    void setCorners(Set<Corner> next) {
        if (!next.equals(corners)) {
            corners = Set.copyOf(next);
            listeners.fire(this);
        }
    }

    /** Whether an object, or a handle of the selected ones, is at the place. */
    public boolean hasSomethingAt(PixelPoint place) {
        Sight sight = sight();
        return !sight.at(place).isEmpty()
                || Handle.at(place, chosen(sight), sight).isPresent();
    }

    /** The selected objects. It is remembered, since it costs as much as they are many. */
    public Chosen chosen(Sight sight) {
        List<Object> subject = List.of(
                objects.ids(),
                ObjectEdits.layersOf(sight.scene().map()).stream()
                        .map(layer -> List.of(
                                sight.scene().objectsOf(layer.id()), layer.info(), sight.offsetOf(layer.info())))
                        .toList());
        if (!subject.equals(chosenFor)) {
            chosenFor = subject;
            chosen = Chosen.of(sight.find(objects.ids()), sight.grid());
        }
        return chosen;
    }

    /** One point of a polygon or a polyline. */
    record Corner(int objectId, int index) {}
}
