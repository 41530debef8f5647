package org.tilewright.overlays.internal.worlds;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.TileMap;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.Scene;

/** Reads the maps of a world on a worker, one at a time and the most urgent first. Owner only. */
public final class MapLoader implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(MapLoader.class.getName());
    /** Of a miniature that only stands in while pages are drawn. */
    private static final int STAND_IN_PIXELS = 256;

    final Documents documents;
    final Owner owner;
    final Executor worker;
    final long budgetBytes;

    private final Settings settings;
    private final Function<TileMap, Scene> scenes;
    private final Deque<Request> waiting = new ArrayDeque<>();
    private final Set<Neighbour> underWay = new HashSet<>();
    private boolean working;
    private volatile boolean closed;
    /** The last map that was wanted only for its miniature. It keeps its tilesets and images in memory for the next. */
    private Optional<Loaded> last = Optional.empty();

    /** {@code budgetBytes} bounds what is kept of the maps that are out of view. */
    public MapLoader(
            Documents documents,
            Owner owner,
            Settings settings,
            Function<TileMap, Scene> scenes,
            Executor worker,
            long budgetBytes) {
        this.documents = documents;
        this.owner = owner;
        this.settings = settings;
        this.scenes = scenes;
        this.worker = worker;
        this.budgetBytes = budgetBytes;
    }

    /** In place of all that were asked for and have not been started. */
    synchronized void want(List<Request> requests, BiConsumer<Request, Loaded> taker) {
        waiting.clear();
        requests.stream().filter(request -> !underWay.contains(request.map)).forEach(waiting::add);
        if (!working && !waiting.isEmpty()) {
            working = true;
            worker.execute(() -> work(taker));
        }
    }

    synchronized boolean isIdle() {
        return waiting.isEmpty() && underWay.isEmpty();
    }

    @Override
    public void close() {
        closed = true;
        want(List.of(), (request, loaded) -> {});
    }

    private void work(BiConsumer<Request, Loaded> taker) {
        for (Request next = next(); next != null; next = next()) {
            Request request = next;
            Loaded loaded = load(request);
            owner.execute(() -> {
                synchronized (this) {
                    underWay.remove(request.map);
                }
                if (closed) {
                    loaded.release();
                } else {
                    taker.accept(request, loaded);
                }
            });
        }
    }

    private synchronized @Nullable Request next() {
        Request request = waiting.poll();
        working = request != null;
        if (request == null) {
            keep(Optional.empty());
        } else {
            underWay.add(request.map);
        }
        return request;
    }

    private synchronized void keep(Optional<Loaded> next) {
        last.ifPresent(Loaded::release);
        last = next;
    }

    private Loaded load(Request request) {
        Path file = request.map.file;
        long modified = file.toFile().lastModified();
        if (request.known != null) {
            return new Loaded(null, false, null, miniatureOf(request.known, request), modified, null);
        }
        MapDocument borrowed = null;
        try {
            MapDocument document = documents.find(file).orElse(null);
            if (document == null) {
                borrowed = documents.borrow(file, owner, settings);
                document = borrowed;
            }
            Scene scene = scenes.apply(document.map());
            Loaded whole = new Loaded(document, borrowed != null, scene, miniatureOf(scene, request), modified, null);
            borrowed = null;
            if (request.whole) {
                return whole;
            }
            keep(Optional.of(whole));
            return new Loaded(whole.borrowed ? null : document, false, null, whole.miniature, modified, null);
        } catch (ProblemException unreadable) {
            return new Loaded(
                    null, false, null, null, modified, unreadable.problem().cause());
        } catch (RuntimeException | OutOfMemoryError failure) {
            LOG.log(System.Logger.Level.ERROR, "Cannot show " + file, failure);
            return new Loaded(null, false, null, null, modified, String.valueOf(failure));
        } finally {
            if (borrowed != null) {
                borrowed.close();
            }
        }
    }

    private static Miniature miniatureOf(Scene scene, Request request) {
        PixelRect bounds = scene.bounds();
        double side = Math.max(bounds.width(), bounds.height());
        return Miniature.of(
                scene,
                Math.min(
                        request.scale,
                        request.whole
                                ? Math.min(1, STAND_IN_PIXELS / side)
                                : 2 * Neighbour.MOST_MINIATURE_PIXELS / side));
    }

    /**
     * What is needed of one map.
     *
     * @param whole whether to keep the map itself, and not only a miniature at {@code scale}
     * @param known the map, if it is in memory and just its miniature is needed
     */
    record Request(
            Neighbour map,
            int version,
            boolean whole,
            double scale,
            @Nullable Scene known) {}

    /**
     * The answer to a request.
     *
     * @param document one that is borrowed is the taker's to close, and any other is open in an editor
     */
    record Loaded(
            @Nullable MapDocument document,
            boolean borrowed,
            @Nullable Scene scene,
            @Nullable Miniature miniature,
            long modifiedMillis,
            @Nullable String failure) {
        void release() {
            if (borrowed && document != null) {
                document.close();
            }
        }
    }
}
