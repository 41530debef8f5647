package org.tilewright.render.internal.art;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Images;
import org.tilewright.model.ImageSource;
import org.tilewright.model.internal.FolderWatcher;
import org.tilewright.model.internal.Workers;
import org.tilewright.registry.Argb;
import org.tilewright.registry.Bitmap;

/**
 * Decoded images, mip levels and atlases, shared by all maps for as long as one of them uses each. An OSGi service;
 * elsewhere, construct it. Any thread.
 */
@Component(service = TileCache.class)
public final class TileCache {
    private static final long FORM_BYTES = 256L << 20;
    private static final long DISK_BYTES = 512L << 20;

    final FolderWatcher watcher = new FolderWatcher();
    private final PixelBudget budget;
    private final Map<String, WeakReference<DecodedImage>> images = new WeakHashMap<>();
    private final Map<Atlas.Recipe, WeakReference<Atlas>> atlases = new WeakHashMap<>();
    private volatile PixelStore store = PixelStore.NONE;

    public TileCache() {
        this(Math.min(FORM_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    /** {@code formBytes} bounds the cut, reduced and flipped copies of tiles. */
    public TileCache(long formBytes) {
        budget = new PixelBudget(formBytes);
    }

    /** From now on, large images and atlases are also kept in {@code folder}, which must hold nothing else. */
    public void keepIn(Path folder) {
        keepIn(folder, Workers.pool("Tilewright tile cache", 1), DISK_BYTES);
    }

    /** As {@link #keepIn(Path)}. Those that were used longest ago go when there are more than {@code mostBytes}. */
    public void keepIn(Path folder, Executor writer, long mostBytes) {
        store = new PixelStore(folder, writer, mostBytes);
    }

    /** {@code warnings} hears once, on any thread, of each image that is damaged. */
    public TileImages images(Consumer<Problem> warnings) {
        return new TileImages(this, warnings);
    }

    DecodedImage decode(ImageSource source) throws ProblemException {
        byte[] file;
        try (InputStream in = source.open()) {
            file = in.readAllBytes();
        } catch (IOException failure) {
            throw new ProblemException(source.file(), failure);
        }
        String name = PixelStore.fingerprintOf(file) + "-" + Integer.toHexString(source.transparentRgb());
        DecodedImage known = held(images, name);
        if (known != null) {
            return known;
        }
        List<Bitmap> kept = store.find(name).orElse(null);
        if (kept == null) {
            Images.Pixels image = Images.decode(source, file);
            Arrays.setAll(image.argb, i -> Argb.premultiply(image.argb[i]));
            kept = store.keep(name, List.of(new Bitmap(image.width, image.height, image.argb)));
        }
        return hold(images, name, new DecodedImage(kept.get(0), name, budget));
    }

    Atlas atlas(Atlas.Recipe recipe) {
        Atlas known = held(atlases, recipe);
        return known != null ? known : hold(atlases, recipe, new Atlas(recipe, store));
    }

    private synchronized <K, V> @Nullable V held(Map<K, WeakReference<V>> table, K key) {
        WeakReference<V> entry = table.get(key);
        return entry == null ? null : entry.get();
    }

    /** The value must refer to {@code key}, which keeps its entry. If another thread was faster, its value wins. */
    private synchronized <K, V> V hold(Map<K, WeakReference<V>> table, K key, V value) {
        V known = held(table, key);
        if (known != null) {
            return known;
        }
        table.remove(key);
        table.put(key, new WeakReference<>(value));
        return value;
    }
}
