package org.tilewright.overlays.internal;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.overlays.internal.worlds.Neighbour;
import org.tilewright.overlays.internal.worlds.WorldView;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Box;
import org.tilewright.registry.Look;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelRect;

/** Draws the other maps of the world, with their names where those help. */
@Component(service = Overlay.class)
public final class WorldOverlay implements Overlay {
    private static final int MOST_NAMES = 80;
    private static final int UNREAD = 0xFF_2C2F35;
    private static final int FAILED = 0xFF_4A2628;
    private static final int FAILED_INK = 0xFF_FF9C96;
    private static final int SELECTED = 0xFF_FFC247;
    private static final int EDGE = 0x90_000000;

    @Override
    public String id() {
        return "org.tilewright.world";
    }

    @Override
    public String name() {
        return "World";
    }

    @Override
    public int order() {
        return 50;
    }

    @Override
    public Instance create(MapStage stage) {
        WorldView world = stage.world();
        Maps maps = new Maps(stage);
        maps.setName("Maps");
        world.setShown(true);
        return new Instance(
                Place.MAP,
                maps,
                List.of(
                        world.onChange(maps::setGeometryDirty),
                        stage.viewport().onChange(camera -> {
                            if (!world.maps().isEmpty()) {
                                maps.setGeometryDirty();
                            }
                        }),
                        () -> world.setShown(false)));
    }

    private static final class Maps extends PlateGraphic {
        private final MapStage stage;

        Maps(MapStage stage) {
            this.stage = stage;
        }

        @Override
        void draw(Quads quads) {
            WorldView world = stage.world();
            Camera camera = stage.viewport().camera();
            PixelRect view = camera.visibleArea();
            List<Neighbour> seen = world.maps().stream()
                    .filter(map -> map.area().intersects(view))
                    .toList();
            seen.stream()
                    .filter(map -> !map.hasPicture()
                            && !(world.isAroundHome()
                                    && map.area().intersects(stage.scene().bounds())))
                    .forEach(map ->
                            quads.fill(camera.boxOf(map.area()), map.failure().isPresent() ? FAILED : UNREAD));
            world.draw(camera, quads);
            boolean named = !world.isAroundHome() && seen.size() <= MOST_NAMES;
            if (named) {
                seen.forEach(map -> frame(map, 1, EDGE, quads));
            }
            seen.stream()
                    .filter(map -> named || map.failure().isPresent())
                    .limit(MOST_NAMES)
                    .forEach(map -> label(map, false, quads));
            world.selected().ifPresent(map -> {
                frame(map, 5, EDGE, quads);
                frame(map, 3, SELECTED, quads);
            });
            world.hovered().ifPresent(map -> {
                frame(map, 1, Argb.WHITE, quads);
                label(map, true, quads);
            });
        }

        private void frame(Neighbour map, int points, int colour, Quads quads) {
            int width = canvas().pixels(points);
            quads.outline(stage.viewport().camera().boxOf(map.area()).grownBy(-width), width, colour);
        }

        /** In the corner of the part that is in view. */
        private void label(Neighbour map, boolean evenIfCramped, Quads quads) {
            Box seen = stage.viewport().camera().boxOf(map.area()).intersection(bounds());
            String text = Names.brief(String.valueOf(map.file().getFileName()))
                    + map.failure().map(cause -> ": " + Names.brief(cause)).orElse("");
            int gap = canvas().pixels(5);
            Box plate = plateFor(text).movedBy(seen.x() + gap, seen.y() + gap);
            if (evenIfCramped || seen.contains(plate)) {
                drawPlate(quads, plate, text, map.failure().isPresent() ? FAILED_INK : Look.INK);
            }
        }
    }
}
