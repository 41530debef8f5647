package org.tilewright.overlays.internal.worlds;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Grid;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.World;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Box;
import org.tilewright.registry.Quad;
import org.tilewright.registry.Quads;
import org.tilewright.render.Camera;
import org.tilewright.render.PixelPoint;
import org.tilewright.render.PixelRect;
import org.tilewright.render.Projection;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.view.MapPainter;

/** One map of a world, and as much of it as is in memory. Owner only. */
public final class Neighbour {
    /** A map that is larger on the screen is drawn as pages. */
    static final int MOST_MINIATURE_PIXELS = 320;

    private static final int UNKNOWN_SIDE = 256;
    private static final int BYTES_PER_OBJECT = 600;
    /** Of a document and its scene, besides cells, objects and images. */
    private static final int BYTES_PER_MAP = 64 << 10;

    final Path file;
    long lastFrame;

    private World.PlacedMap entry;
    private PixelPoint origin = new PixelPoint(0, 0);
    private PixelRect area = new PixelRect(0, 0, 0, 0);
    /** Known once the map has been read, and kept when it leaves the memory. */
    private Optional<PixelRect> bounds = Optional.empty();

    private Optional<Grid> grid = Optional.empty();

    private @Nullable MapDocument document;
    private boolean borrowed;
    private Subscription following = () -> {};
    private @Nullable Scene scene;
    private long sceneBytes;
    private @Nullable Miniature miniature;
    private boolean miniatureOutdated;
    private @Nullable MapPainter painter;
    private boolean painted;
    private Optional<String> failure = Optional.empty();
    private long modifiedMillis;
    private int version;
    private int loadedVersion = -1;

    Neighbour(Path file, World.PlacedMap entry) {
        this.file = file;
        this.entry = entry;
    }

    public Path file() {
        return file;
    }

    public World.PlacedMap entry() {
        return entry;
    }

    /** Where its own pixels start, in those of the canvas's map. */
    public PixelPoint origin() {
        return origin;
    }

    /** What it covers, in the pixels of the canvas's map. */
    public PixelRect area() {
        return area;
    }

    /** Why it cannot be read. */
    public Optional<String> failure() {
        return failure;
    }

    public boolean hasPicture() {
        return miniature != null;
    }

    Optional<Grid> grid() {
        return grid;
    }

    void place(World.PlacedMap next, PixelPoint home) {
        entry = next;
        origin = new PixelPoint(next.x(), next.y()).minus(home);
        measure();
    }

    boolean contains(PixelPoint place) {
        return area.intersects(PixelRect.around(List.of(place)))
                && grid.map(known -> covers(known, place.minus(origin))).orElse(true);
    }

    /** Whether a place within a map's bounds is on its cells. */
    static boolean covers(Grid grid, PixelPoint own) {
        TilePoint cell = new Projection(grid, 0, 0).cellAt(own.x(), own.y());
        return Miniature.fillsBounds(grid) || grid.area().contains(cell.x(), cell.y());
    }

    Optional<MapDocument> document() {
        return Optional.ofNullable(document).filter(unused -> loadedVersion == version);
    }

    boolean isBorrowed() {
        return borrowed;
    }

    /** Its document now belongs to an editor. */
    void lend() {
        borrowed = false;
    }

    /** Empty unless it shows what a file held then. */
    OptionalLong modifiedMillis() {
        return loadedVersion < 0 || (document != null && !borrowed)
                ? OptionalLong.empty()
                : OptionalLong.of(modifiedMillis);
    }

    long bytes() {
        return sceneBytes
                + (miniature == null
                        ? 0
                        : (long) Integer.BYTES * miniature.picture().pixels().length);
    }

    /** It has to be read again, and shows as it was until then. */
    void outdate() {
        version++;
    }

    /** What is missing for a sharp picture at this zoom. A map that may be {@code edited} is needed whole. */
    Optional<MapLoader.Request> need(double zoom, boolean edited) {
        boolean whole = edited || isLargeAt(zoom);
        double scale = zoom >= 1 ? zoom : Math.scalb(1.0, Math.getExponent(Math.nextDown(zoom)) + 1);
        if (loadedVersion != version || (failure.isEmpty() && whole && scene == null)) {
            return Optional.of(new MapLoader.Request(this, version, whole, scale, null));
        }
        boolean sharp =
                whole || failure.isPresent() || (miniature != null && !miniatureOutdated && miniature.scale() >= scale);
        return sharp
                ? Optional.empty()
                : Optional.of(new MapLoader.Request(this, version, false, scale, currentScene()));
    }

    void take(MapLoader.Request request, MapLoader.Loaded loaded, Consumer<Neighbour> onEdit) {
        if (request.known() == null) {
            int asked = version;
            unload();
            version = asked;
            document = loaded.document();
            borrowed = loaded.borrowed();
            scene = loaded.scene();
            sceneBytes = scene == null ? 0 : bytesOf(scene.map());
            failure = Optional.ofNullable(loaded.failure());
            modifiedMillis = loaded.modifiedMillis();
            loadedVersion = request.version();
            if (document != null) {
                following = document.accelerator().onChange(change -> {
                    miniatureOutdated = true;
                    onEdit.accept(this);
                });
            }
        }
        miniature = loaded.miniature();
        miniatureOutdated = false;
        if (miniature != null) {
            bounds = Optional.of(miniature.bounds());
            grid = Optional.of(miniature.grid());
            measure();
        }
    }

    /** Draws the part within {@code seen}, on the canvas. Returns false if a better picture is on its way. */
    boolean draw(Camera camera, Box seen, boolean asPages, Function<Scene, MapPainter> painters, Quads target) {
        Scene shown = asPages || isLargeAt(camera.zoom()) ? currentScene() : null;
        boolean finished = true;
        if (shown == null) {
            rest();
        } else {
            MapPainter pages = painter == null ? painters.apply(Miniature.grounded(shown)) : painter;
            painter = pages;
            Camera own = new Camera(
                    camera.zoom(),
                    camera.left() + seen.x() - Math.round(origin.x() * camera.zoom()),
                    camera.top() + seen.y() - Math.round(origin.y() * camera.zoom()),
                    seen.width(),
                    seen.height());
            List<Quad> quads = new ArrayList<>();
            finished = pages.paint(own, 0, quads::add);
            painted |= finished;
            if (painted) {
                quads.forEach(quad -> target.draw(quad.placed(seen.x(), seen.y(), seen, Argb.WHITE)));
                return finished;
            }
        }
        if (miniature != null) {
            target.draw(
                    Quad.of(miniature.picture(), camera.boxOf(area), Argb.WHITE).placed(0, 0, seen, Argb.WHITE));
        }
        return finished;
    }

    /** Lets go of its pages. */
    void rest() {
        if (painter != null) {
            painter.close();
        }
        painter = null;
        painted = false;
    }

    /** Lets go of all but its miniature. */
    void unload() {
        rest();
        following.close();
        if (borrowed && document != null) {
            document.close();
        } else if (document != null) {
            // Its editor may change it unseen from now on.
            outdate();
        }
        document = null;
        borrowed = false;
        scene = null;
        sceneBytes = 0;
    }

    void forget() {
        unload();
        miniature = null;
        loadedVersion = -1;
    }

    private boolean isLargeAt(double zoom) {
        return Math.max(area.width(), area.height()) * zoom > MOST_MINIATURE_PIXELS;
    }

    /** Edits are taken up only when the map is drawn, since a hidden canvas has no use for them. */
    private @Nullable Scene currentScene() {
        if (scene != null && document != null && !scene.map().equals(document.map())) {
            scene = scene.showing(document.map());
            bounds = Optional.of(scene.bounds());
            measure();
            if (painter != null) {
                painter.show(Miniature.grounded(scene));
            }
        }
        return scene;
    }

    private void measure() {
        area = bounds.orElseGet(() -> new PixelRect(
                        0,
                        0,
                        entry.width() > 0 ? entry.width() : UNKNOWN_SIDE,
                        entry.height() > 0 ? entry.height() : UNKNOWN_SIDE))
                .moved(origin.x(), origin.y());
    }

    /** Tilesets are shared with other maps, and do not count. */
    private static long bytesOf(TileMap map) {
        long bytes = BYTES_PER_MAP;
        for (Layer layer : map.allLayers()) {
            if (layer instanceof TileLayer tiles) {
                bytes += tiles.cells()
                        .bytesNotSharedWith(CellGrid.empty(tiles.cells().chunkSize()));
            } else if (layer instanceof ObjectLayer objects) {
                bytes += (long) BYTES_PER_OBJECT * objects.objects().size();
            } else if (layer instanceof ImageLayer picture && picture.image() != null) {
                bytes += (long) Integer.BYTES
                        * picture.image().width()
                        * picture.image().height();
            }
        }
        return bytes;
    }
}
