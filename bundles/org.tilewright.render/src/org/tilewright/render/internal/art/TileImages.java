package org.tilewright.render.internal.art;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.ImageRegion;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.registry.Box;

/** The images of one map, each as it was when it was first needed. That thread reads it. Any thread. */
public final class TileImages {
    private final TileCache cache;
    private final Consumer<Problem> warnings;
    private final Map<ImageSource, Entry> entries = new ConcurrentHashMap<>();
    /** From the whole of an image as it once was, to the whole of it now. Complete before anyone sees it. */
    private final Map<ImageRegion, ImageRegion> resized = new HashMap<>();

    TileImages(TileCache cache, Consumer<Problem> warnings) {
        this.cache = cache;
        this.warnings = warnings;
    }

    /** Decodes all of a map's images now, so that drawing never waits for a disk. */
    public void preload(TileMap map) {
        map.tilesets().forEach(slot -> preload(slot.tileset()));
    }

    public void preload(Tileset tileset) {
        tileset.images().forEach(this::get);
    }

    /** Empty if the image cannot be read, or the region does not lie within it. */
    public Optional<TileArt> artOf(ImageRegion asked) {
        ImageRegion region = followingSize(asked);
        return get(region.image())
                .flatMap(image -> image.part(new Box(region.x(), region.y(), region.width(), region.height())));
    }

    /** The region, unless it was all of an image whose file has changed size since. It reads nothing. */
    public ImageRegion followingSize(ImageRegion region) {
        return resized.getOrDefault(region, region);
    }

    public Optional<TileArt> wholeOf(ImageSource source) {
        return get(source).map(DecodedImage::whole);
    }

    /** The atlas of these tiles, in sheets with sides of at most {@code side}, which each must fit in. Making one is slow. */
    public Atlas atlasOf(Tiles tiles, int side) {
        List<TileArt> pictures = tiles.pictures()
                .map(this::artOf)
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        return cache.atlas(new Atlas.Recipe(pictures, side));
    }

    /** The atlas of {@link TileArt#MISSING}. */
    public Atlas markerAtlas(int side) {
        return cache.atlas(new Atlas.Recipe(List.of(TileArt.MISSING), side));
    }

    /**
     * Each time that image files change, gives the listener a successor that has read them, on a thread of the cache's.
     * {@code damaged} hears of those that could not be read.
     */
    public Subscription follow(Consumer<TileImages> listener, Consumer<Problem> damaged) {
        AtomicReference<TileImages> latest = new AtomicReference<>(this);
        return cache.watcher.watch(() -> Objects.requireNonNull(latest.get()).files(), () -> {
            TileImages old = Objects.requireNonNull(latest.get());
            if (!old.entries.values().stream().allMatch(entry -> entry.version.isCurrent())) {
                TileImages next = old.reread(damaged);
                latest.set(next);
                listener.accept(next);
            }
        });
    }

    private TileImages reread(Consumer<Problem> damaged) {
        TileImages next = new TileImages(cache, damaged);
        entries.forEach((source, entry) ->
                next.entries.put(source, entry.version.isCurrent() ? entry : next.read(source, damaged)));
        List<ImageRegion> earlier = new ArrayList<>(resized.keySet());
        entries.keySet().forEach(source -> earlier.add(regionOf(source)));
        earlier.forEach(region -> next.resized.put(region, next.regionOf(region.image())));
        return next;
    }

    /** All of the image, which is nothing if it cannot be read. */
    private ImageRegion regionOf(ImageSource source) {
        return wholeOf(source)
                .map(art -> new ImageRegion(source, 0, 0, art.width(), art.height()))
                .orElse(new ImageRegion(source, 0, 0, 0, 0));
    }

    private List<Path> files() {
        return entries.keySet().stream()
                .filter(ImageSource.Linked.class::isInstance)
                .map(ImageSource::file)
                .toList();
    }

    private Optional<DecodedImage> get(ImageSource source) {
        Entry entry = entries.get(source);
        if (entry == null) {
            entry = entries.computeIfAbsent(source, key -> read(key, reportedWithItsTileset -> {}));
            cache.watcher.include(source.file());
        }
        return entry.image;
    }

    /** {@code unreadable} hears if it is missing, or no image at all. */
    private Entry read(ImageSource source, Consumer<Problem> unreadable) {
        ImageVersion version = ImageVersion.now(source);
        try {
            Images.measure(source);
        } catch (ProblemException missing) {
            unreadable.accept(missing.problem());
            return new Entry(version, Optional.empty());
        }
        try {
            return new Entry(version, Optional.of(cache.decode(source)));
        } catch (ProblemException damaged) {
            warnings.accept(damaged.problem());
            return new Entry(version, Optional.empty());
        }
    }

    private record Entry(ImageVersion version, Optional<DecodedImage> image) {}
}
