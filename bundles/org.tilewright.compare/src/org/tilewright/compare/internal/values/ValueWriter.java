package org.tilewright.compare.internal.values;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.tilewright.model.CellGrid;
import org.tilewright.model.Chunk;
import org.tilewright.model.Link;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;

/**
 * Writes a header and then values, each as a line of JSON. Text, numbers, truth values and lists are JSON's own. Anything
 * else is an object with one member, whose name is its type. A record has its components by name, so renaming one needs a
 * new version of each format that uses this.
 */
public final class ValueWriter implements Closeable {
    private static final int BLOCK_BYTES = 1 << 20;

    private final JsonGenerator json;
    private final Path folder;

    /** Paths are written as they are seen from {@code folder}. Closing leaves {@code out} open. */
    public ValueWriter(OutputStream out, String format, int version, Path folder) throws IOException {
        this.folder = folder;
        json = new JsonFactoryBuilder()
                .rootValueSeparator("")
                .build()
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT);
        writeLine(List.of(format, version));
    }

    /** It flushes. */
    public void writeLine(Object value) throws IOException {
        write(value);
        json.writeRaw('\n');
        json.flush();
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    private void write(Object value) throws IOException {
        if (value instanceof List<?> list) {
            writeAll(list);
        } else if (value instanceof String
                || value instanceof Boolean
                || value instanceof Integer
                || value instanceof Double) {
            json.writeObject(value);
        } else {
            json.writeStartObject();
            writeTyped(value);
            json.writeEndObject();
        }
    }

    private void writeTyped(Object value) throws IOException {
        if (value instanceof Long cell) {
            json.writeNumberField("cell", cell);
        } else if (value instanceof Link link) {
            json.writeStringField("link", link.seenFrom(folder).text());
        } else if (value instanceof Path file) {
            json.writeStringField("path", Link.to(file).seenFrom(folder).text());
        } else if (value instanceof Set<?> set) {
            json.writeFieldName("set");
            writeAll(set);
        } else if (value instanceof Map<?, ?> map) {
            json.writeFieldName("map");
            writeAll(map.entrySet().stream()
                    .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                    .toList());
        } else if (value instanceof CellGrid cells) {
            writeCells(cells);
        } else if (value instanceof Enum<?> constant) {
            json.writeStringField(nameOf(constant.getDeclaringClass()), constant.name());
        } else {
            json.writeObjectFieldStart(nameOf(value.getClass()));
            for (Map.Entry<Object, Object> component :
                    Records.componentsOf(value).entrySet()) {
                json.writeFieldName((String) component.getKey());
                write(component.getValue());
            }
            json.writeEndObject();
        }
    }

    private void writeAll(Collection<?> values) throws IOException {
        json.writeStartArray();
        for (Object value : values) {
            write(value);
        }
        json.writeEndArray();
    }

    /** The chunk size, then deflated blocks of chunks. A chunk is its place and its runs of equal cells. */
    private void writeCells(CellGrid cells) throws IOException {
        json.writeArrayFieldStart("cells");
        json.writeNumber(cells.chunkSize());
        List<TilePoint> places = new ArrayList<>();
        cells.forEachChunk(TileRect.EVERYWHERE, (x, y, chunk) -> places.add(new TilePoint(x, y)));
        int size = cells.chunkSize() * cells.chunkSize();
        int mostForAChunk = 2 * Integer.BYTES + size * (Short.BYTES + Long.BYTES);
        ByteBuffer block = ByteBuffer.allocate((int) Math.min(BLOCK_BYTES, (long) places.size() * mostForAChunk));
        for (TilePoint place : places) {
            if (block.remaining() < mostForAChunk) {
                writeBlock(block);
            }
            Chunk chunk = cells.chunk(place.x(), place.y());
            block.putInt(place.x()).putInt(place.y());
            for (int start = 0; start < size; ) {
                int end = chunk.isUniform() ? size : start + 1;
                while (end < size && chunk.get(end) == chunk.get(start)) {
                    end++;
                }
                block.putShort((short) (end - start)).putLong(chunk.get(start));
                start = end;
            }
        }
        writeBlock(block);
        json.writeEndArray();
    }

    private void writeBlock(ByteBuffer block) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            out.write(block.array(), block.arrayOffset(), block.position());
        } finally {
            deflater.end();
        }
        json.writeBinary(packed.toByteArray());
        block.clear();
    }

    private static String nameOf(Class<?> type) {
        return type.getName().substring(type.getPackageName().length() + 1).replace('$', '.');
    }
}
