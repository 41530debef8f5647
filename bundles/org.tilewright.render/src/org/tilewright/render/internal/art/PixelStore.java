package org.tilewright.render.internal.art;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.SafeFile;
import org.tilewright.registry.Bitmap;

/**
 * Keeps bitmaps on disk between starts, under the fingerprint of what they were made from. A file that is damaged or
 * cannot be written only costs the time to make them again. Any thread.
 */
final class PixelStore {
    static final PixelStore NONE = new PixelStore(null, Runnable::run, 0);

    private static final System.Logger LOG = System.getLogger(PixelStore.class.getName());
    /** It ends in the format's version. Files of any other version are never read, and age out. */
    private static final String SUFFIX = ".pixels1";
    /** Fewer pixels save too little time to be worth a file. */
    private static final int LEAST_PIXELS = 256 * 256;

    private final @Nullable Path folder;
    private final Executor writer;
    private final long mostBytes;

    PixelStore(@Nullable Path folder, Executor writer, long mostBytes) {
        this.folder = folder;
        this.writer = writer;
        this.mostBytes = mostBytes;
    }

    static String fingerprintOf(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    Optional<List<Bitmap>> find(String fingerprint) {
        if (folder == null) {
            return Optional.empty();
        }
        Path file = folder.resolve(fingerprint + SUFFIX);
        try {
            byte[] bytes = Files.readAllBytes(file);
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            return decode(bytes);
        } catch (IOException notKept) {
            return Optional.empty();
        }
    }

    /** Returns {@code bitmaps}, and writes them in the background. */
    List<Bitmap> keep(String fingerprint, List<Bitmap> bitmaps) {
        long pixels =
                bitmaps.stream().mapToLong(bitmap -> bitmap.pixels().length).sum();
        Path home = folder;
        if (home != null && pixels >= LEAST_PIXELS && pixels * Integer.BYTES <= mostBytes / 4) {
            writer.execute(() -> {
                try {
                    Files.createDirectories(home);
                    SafeFile.write(home.resolve(fingerprint + SUFFIX), out -> out.write(encode(bitmaps, (int) pixels)));
                    dropOldest(home);
                } catch (IOException failure) {
                    LOG.log(System.Logger.Level.WARNING, "Cannot keep tiles in " + home, failure);
                }
            });
        }
        return bitmaps;
    }

    private void dropOldest(Path home) throws IOException {
        Map<Path, BasicFileAttributes> files = new HashMap<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(home)) {
            for (Path file : listing) {
                files.put(file, Files.readAttributes(file, BasicFileAttributes.class));
            }
        }
        Comparator<BasicFileAttributes> byAge = Comparator.comparing(BasicFileAttributes::lastModifiedTime);
        long bytes = 0;
        for (Map.Entry<Path, BasicFileAttributes> file : files.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(byAge.reversed()))
                .toList()) {
            bytes += file.getValue().size();
            if (bytes > mostBytes) {
                Files.deleteIfExists(file.getKey());
            }
        }
    }

    /** Little-endian ints: a checksum of the rest, then the width, height and pixels of each bitmap. */
    private static byte[] encode(List<Bitmap> bitmaps, int pixels) {
        byte[] bytes = new byte[(1 + 2 * bitmaps.size() + pixels) * Integer.BYTES];
        IntBuffer ints = intsOf(bytes).position(1);
        bitmaps.forEach(bitmap -> ints.put(bitmap.width()).put(bitmap.height()).put(bitmap.pixels()));
        ints.put(0, checksumOf(bytes));
        return bytes;
    }

    private static Optional<List<Bitmap>> decode(byte[] bytes) {
        IntBuffer ints = intsOf(bytes);
        if (ints.remaining() < 2 || ints.get() != checksumOf(bytes)) {
            return Optional.empty();
        }
        List<Bitmap> bitmaps = new ArrayList<>();
        while (ints.hasRemaining()) {
            int width = ints.get();
            int height = ints.get();
            int[] pixels = new int[width * height];
            ints.get(pixels);
            bitmaps.add(new Bitmap(width, height, pixels));
        }
        return Optional.of(bitmaps);
    }

    private static IntBuffer intsOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    private static int checksumOf(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, Integer.BYTES, bytes.length - Integer.BYTES);
        return (int) checksum.getValue();
    }
}
