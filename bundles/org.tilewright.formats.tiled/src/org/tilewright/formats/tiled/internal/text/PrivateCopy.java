package org.tilewright.formats.tiled.internal.text;

import java.io.BufferedInputStream;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;

/**
 * A file's bytes as they were when it was opened. They are kept on disk, not in the heap, in a temporary file that the
 * system removes however the program ends. One reader at a time.
 */
public final class PrivateCopy implements Closeable {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final byte[] UTF_8_MARK = String.valueOf(BYTE_ORDER_MARK).getBytes(StandardCharsets.UTF_8);

    private final FileChannel bytes;

    private PrivateCopy(FileChannel bytes) {
        this.bytes = bytes;
    }

    public static PrivateCopy of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            try {
                return of(in);
            } catch (IOException failure) {
                throw new ProblemException(
                        file,
                        0,
                        "Cannot keep a working copy in " + System.getProperty("java.io.tmpdir") + ": "
                                + Problem.of(file, failure).cause());
            }
        }
    }

    private static PrivateCopy of(InputStream in) throws IOException {
        FileChannel bytes = FileChannel.open(
                Files.createTempFile("tilewright-", ".source"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            in.transferTo(Channels.newOutputStream(bytes));
            return new PrivateCopy(bytes);
        } catch (IOException failure) {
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
                1 << 16);
    }

    /** The end of the file's first line. */
    public String lineEnd(Charset charset) throws IOException {
        TextCursor text = text(open(Progress.IGNORED), charset);
        StringBuilder firstLine = new StringBuilder();
        text.limitTo(1 << 12);
        text.copyThrough("\n", firstLine);
        return firstLine.toString().endsWith("\r\n") ? "\r\n" : "\n";
    }

    /** Writes the copy with {@code splices}, which must not overlap, applied. Those at one place keep their order. */
    public void write(Charset charset, List<Splice> splices, OutputStream target) throws IOException {
        InputStream in = open(Progress.IGNORED);
        // Editors put a UTF-8 mark before any declaration, so that mark may not be text in this charset.
        in.mark(UTF_8_MARK.length);
        if (Arrays.equals(in.readNBytes(UTF_8_MARK.length), UTF_8_MARK)) {
            target.write(UTF_8_MARK);
        } else {
            in.reset();
        }
        TextCursor text = text(in, charset);
        Writer out = new BufferedWriter(new OutputStreamWriter(target, charset.newEncoder()), 1 << 16);
        text.limitTo(1);
        if (text.peek() == BYTE_ORDER_MARK) {
            out.write(text.take());
        }
        List<Splice> inOrder = new ArrayList<>(splices);
        inOrder.sort(Comparator.comparing(
                Splice::span, Comparator.comparingLong(Span::start).thenComparingLong(Span::end)));
        long place = 0;
        for (Splice splice : inOrder) {
            if (splice.span().start() < place) {
                throw new IllegalArgumentException("Splices overlap at " + splice.span());
            }
            text.limitTo(splice.span().start() - place);
            text.copyRest(out);
            text.limitTo(splice.span().end() - splice.span().start());
            splice.rewrite().apply(text, out);
            text.copyRest(Writer.nullWriter());
            place = splice.span().end();
        }
        text.limitTo(Long.MAX_VALUE);
        text.copyRest(out);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    private static TextCursor text(InputStream in, Charset charset) {
        return new TextCursor(new InputStreamReader(in, charset.newDecoder()));
    }
}
