package org.tilewright.formats.tiled.internal.text;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PushbackReader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.SafeFile;
import org.tilewright.model.Progress;

/**
 * A file's bytes as they were when it was opened. They are kept on disk, not in the heap, in a temporary file that the
 * system removes however the program ends. One reader at a time.
 */
public final class PrivateCopy implements Closeable {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final byte[] UTF_8_MARK = String.valueOf(BYTE_ORDER_MARK).getBytes(StandardCharsets.UTF_8);
    private static final int BUFFER_SIZE = 1 << 16;
    private static final int HEAD_LENGTH = 1 << 13;

    private final FileChannel bytes;

    private PrivateCopy(FileChannel bytes) {
        this.bytes = bytes;
    }

    public static PrivateCopy of(Path file) throws IOException {
        try (FileChannel in = FileChannel.open(file)) {
            try {
                return filled(bytes -> {
                    long copied = 0;
                    for (long count = -1; count != 0; copied += count) {
                        count = in.transferTo(copied, Long.MAX_VALUE - copied, bytes);
                    }
                });
            } catch (IOException failure) {
                throw new ProblemException(
                        file,
                        0,
                        "Cannot keep a working copy in " + System.getProperty("java.io.tmpdir") + ": "
                                + Problem.of(file, failure).cause());
            }
        }
    }

    public static PrivateCopy of(SafeFile.Content content) throws IOException {
        return filled(bytes -> content.writeTo(Channels.newOutputStream(bytes)));
    }

    private static PrivateCopy filled(Filler filler) throws IOException {
        FileChannel bytes = FileChannel.open(
                Files.createTempFile("tilewright-", ".source"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            filler.fill(bytes);
            return new PrivateCopy(bytes);
        } catch (IOException | RuntimeException failure) {
            bytes.close();
            throw failure;
        }
    }

    /** Reads from the start. The stream needs no closing. */
    public InputStream open(Progress progress) throws IOException {
        long size = Math.max(1, bytes.size());
        return new BufferedInputStream(
                new FilterInputStream(Channels.newInputStream(bytes.position(0))) {
                    @Override
                    public int read(byte[] target, int offset, int length) throws IOException {
                        progress.report((double) bytes.position() / size);
                        return in.read(target, offset, length);
                    }

                    @Override
                    public void close() {
                        // The copy outlives its readers.
                    }
                },
                BUFFER_SIZE);
    }

    /** It does not count as a reader. */
    public void copyTo(OutputStream target) throws IOException {
        WritableByteChannel out = Channels.newChannel(target);
        for (long copied = 0; copied < bytes.size(); ) {
            copied += bytes.transferTo(copied, bytes.size() - copied, out);
        }
    }

    /** A cursor before the first character. */
    public TextCursor text(Charset charset) throws IOException {
        return afterMark(charset, OutputStream.nullOutputStream());
    }

    /** Enough of the first characters to tell the layout. */
    public String head(Charset charset) throws IOException {
        TextCursor text = text(charset);
        text.limitTo(HEAD_LENGTH);
        return text.readRest();
    }

    public void write(Charset charset, Patch patch, OutputStream target) throws IOException {
        if (patch.isEmpty()) {
            open(Progress.IGNORED).transferTo(target);
            return;
        }
        patch.loadExcerpts(text(charset));
        TextCursor text = afterMark(charset, target);
        Content.encode(out -> patch.apply(text, out), charset, target);
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    /** Passes a byte order mark on to {@code marks}. */
    private TextCursor afterMark(Charset charset, OutputStream marks) throws IOException {
        InputStream in = open(Progress.IGNORED);
        // Editors put a UTF-8 mark before any declaration, so that mark may not be text in this charset.
        in.mark(UTF_8_MARK.length);
        if (Arrays.equals(in.readNBytes(UTF_8_MARK.length), UTF_8_MARK)) {
            marks.write(UTF_8_MARK);
        } else {
            in.reset();
        }
        PushbackReader text = new PushbackReader(new InputStreamReader(in, charset.newDecoder()));
        int first = text.read();
        if (first == BYTE_ORDER_MARK) {
            marks.write(String.valueOf(BYTE_ORDER_MARK).getBytes(charset));
        } else if (first >= 0) {
            text.unread(first);
        }
        return new TextCursor(text, 0, BUFFER_SIZE);
    }

    private interface Filler {
        void fill(FileChannel bytes) throws IOException;
    }
}
