package org.tilewright.render.gl.internal.instancing;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.Tiles;
import org.tilewright.model.TilesetSlot;
import org.tilewright.registry.FrameScheduler;
import org.tilewright.registry.Traffic;
import org.tilewright.render.internal.Scene;
import org.tilewright.render.internal.art.Atlas;
import org.tilewright.render.internal.art.TileArt;
import org.tilewright.render.internal.art.TileImages;

/** Gets the art of one painter's scenes onto the device, without waiting for it. */
final class AtlasSupply {
    /** With its mip levels, this is 341 MiB. A map with more art is drawn by pages. */
    private static final long MOST_PIXELS = 1 << 26;

    private final Supplier<Stock> stocks;
    private final Executor packers;
    private final FrameScheduler frames;
    private @Nullable Stock stock;
    private @Nullable Packing packing;
    private @Nullable Packing packed;
    /** Of what was packed. Null if that does not fit. */
    private @Nullable AtlasTextures textures;

    AtlasSupply(Supplier<Stock> stocks, Executor packers, FrameScheduler frames) {
        this.stocks = stocks;
        this.packers = packers;
        this.frames = frames;
    }

    /** Returns whether {@link #textures} is settled for this scene. If not, a frame is asked for when it may be. */
    boolean prepare(Scene scene, Traffic traffic) {
        if (packed != null && packed.covers(scene)) {
            packing = null;
            return true;
        }
        Stock device = stock == null ? stocks.get() : stock;
        stock = device;
        if (packing == null || (packing.atlases.isDone() && !packing.covers(scene))) {
            packing = new Packing(scene, CompletableFuture.supplyAsync(() -> pack(scene, device.atlasSide), packers));
            requestFrameAfter(packing.atlases);
            return false;
        }
        if (!packing.atlases.isDone()) {
            return false;
        }
        List<Atlas> atlases = packing.atlases.join();
        AtlasTextures next = atlases.isEmpty() ? null : device.acquire(atlases, traffic);
        release();
        textures = next;
        packed = packing;
        packing = null;
        return true;
    }

    boolean isWaiting() {
        return packing != null;
    }

    /** Null if the art is too large for the device. */
    @Nullable
    AtlasTextures textures() {
        return textures;
    }

    TileProgram program() {
        return Objects.requireNonNull(stock).program();
    }

    void release() {
        if (stock != null && textures != null) {
            stock.release(textures);
        }
        textures = null;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The next frame takes the result, or its failure.
    private void requestFrameAfter(CompletableFuture<?> work) {
        work.whenComplete((result, failure) -> frames.requestFrame());
    }

    private static List<Tiles> tilesOf(Scene scene) {
        return scene.map().tilesets().stream()
                .map(slot -> slot.tileset().tiles())
                .toList();
    }

    /** None if the art is too large. */
    private static List<Atlas> pack(Scene scene, int side) {
        List<Tiles> tilesets = tilesOf(scene);
        List<TileArt> art = tilesets.stream()
                .flatMap(Tiles::pictures)
                .map(scene.images()::artOf)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        if (art.stream().anyMatch(tile -> Math.max(tile.width(), tile.height()) > side)
                || art.stream()
                                .mapToLong(tile -> (long) tile.width() * tile.height())
                                .sum()
                        > MOST_PIXELS) {
            return List.of();
        }
        return Stream.concat(
                        tilesets.stream().map(tiles -> scene.images().atlasOf(tiles, side)),
                        Stream.of(scene.images().markerAtlas(side)))
                .distinct()
                .toList();
    }

    /** The atlases that are made of one scene's tilesets. */
    private static final class Packing {
        final CompletableFuture<List<Atlas>> atlases;
        private final TileImages images;
        private final List<Tiles> tiles;

        Packing(Scene scene, CompletableFuture<List<Atlas>> atlases) {
            this.atlases = atlases;
            images = scene.images();
            tiles = tilesOf(scene);
        }

        boolean covers(Scene scene) {
            for (TilesetSlot slot : scene.map().tilesets()) {
                Tiles wanted = slot.tileset().tiles();
                if (!tiles.contains(wanted) && !picturesOf(tiles.stream()).containsAll(picturesOf(Stream.of(wanted)))) {
                    return false;
                }
            }
            return images.equals(scene.images());
        }

        private static Set<ImageRegion> picturesOf(Stream<Tiles> tilesets) {
            return tilesets.flatMap(Tiles::pictures).collect(Collectors.toSet());
        }
    }
}
