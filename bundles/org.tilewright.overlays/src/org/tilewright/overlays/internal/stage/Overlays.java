package org.tilewright.overlays.internal.stage;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.model.Subscription;
import org.tilewright.model.internal.Contributions;
import org.tilewright.model.internal.Listeners;
import org.tilewright.overlays.Overlay;

/** The installed overlays, and which of them are shown. */
@Component(service = Overlays.class)
public final class Overlays {
    private final List<Overlay> overlays = new CopyOnWriteArrayList<>();
    private final Map<String, Boolean> choices = new ConcurrentHashMap<>();
    private final Listeners<Overlays> listeners = new Listeners<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addOverlay(Overlay overlay) {
        Contributions.requireAnswers(overlay, overlay.id(), overlay.name(), overlay.order(), overlay.isShownAtFirst());
        overlays.add(overlay);
        listeners.fire(this);
    }

    public void removeOverlay(Overlay overlay) {
        overlays.remove(overlay);
        listeners.fire(this);
    }

    public List<Overlay> all() {
        return overlays.stream().sorted(Comparator.comparingInt(Overlay::order)).toList();
    }

    public boolean isShown(String id) {
        Boolean chosen = choices.get(id);
        return chosen != null
                ? chosen
                : overlays.stream().anyMatch(overlay -> overlay.id().equals(id) && overlay.isShownAtFirst());
    }

    /** The overlay need not be installed yet. */
    public void setShown(String id, boolean shown) {
        if (!Objects.equals(choices.put(id, shown), shown)) {
            listeners.fire(this);
        }
    }

    /** The listener hears, on any thread, when an overlay comes, goes or is switched. */
    Subscription onChange(Consumer<Overlays> listener) {
        return listeners.add(listener);
    }

    /** Which overlays one canvas shows. */
    public interface Choice {
        /** For a map. */
        Choice USERS = (id, chosen) -> chosen;
        /** For a template, or a tile's collision shapes. */
        Choice FOR_OBJECTS = (id, chosen) -> chosen
                && !List.of("org.tilewright.minimap", "org.tilewright.status").contains(id);
        /** For a map that only shows what its rules do. */
        Choice FOR_RULES =
                (id, chosen) -> List.of("org.tilewright.selection", "org.tilewright.notices", "org.tilewright.zoom")
                        .contains(id);
        /** For a world on its own. */
        Choice FOR_WORLD =
                (id, chosen) -> List.of("org.tilewright.world", "org.tilewright.notices", "org.tilewright.zoom")
                        .contains(id);

        /** {@code chosen} is whether the user has it switched on. */
        boolean shows(String id, boolean chosen);
    }
}
