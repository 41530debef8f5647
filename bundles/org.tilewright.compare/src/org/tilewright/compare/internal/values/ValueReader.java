package org.tilewright.compare.internal.values;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.InflaterInputStream;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.CellGrid;
import org.tilewright.model.CellGridBuilder;
import org.tilewright.model.Link;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;

/** Reads what a {@link ValueWriter} wrote. It makes nothing but values of the model and of this package. */
public final class ValueReader implements Closeable {
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();
    private static final List<Class<?>> PACKAGES = List.of(TileMap.class, ValueReader.class);

    private final Path file;
    private final JsonParser json;
    private Path folder;

    private ValueReader(Path file, JsonParser json) {
        this.file = file;
        this.json = json;
        folder = file.resolveSibling("");
    }

    /** It refuses another format, and a later version. */
    public static ValueReader open(Path file, String format, int version) throws IOException {
        ValueReader reader = new ValueReader(file, JSON.createParser(Files.newInputStream(file)));
        try {
            int written = reader.versionOf(format)
                    .orElseThrow(() -> new ProblemException(file, 1, "This is not a file of the kind " + format));
            requireAtMost(version, written, file);
            return reader;
        } catch (IOException unfit) {
            reader.close();
            throw unfit;
        }
    }

    /** Before a file is replaced: one that is missing or damaged may be, but not one that a later release wrote. */
    public static void requireNoLater(Path file, String format, int version) throws ProblemException {
        int written;
        try (ValueReader reader = new ValueReader(file, JSON.createParser(Files.newInputStream(file)))) {
            written = reader.versionOf(format).orElse(version);
        } catch (IOException missingOrDamaged) {
            return;
        }
        requireAtMost(version, written, file);
    }

    /** The folder that paths start from, in place of the file's own. */
    public void setFolder(Path start) {
        folder = start;
    }

    /** Empty at the end. */
    public Optional<Object> next() throws ProblemException {
        try {
            return json.nextToken() == null ? Optional.empty() : Optional.of(read());
        } catch (IOException
                | IllegalArgumentException
                | ClassCastException
                | IndexOutOfBoundsException
                | BufferUnderflowException damage) {
            throw new ProblemException(file, json.currentLocation().getLineNr(), "The file is damaged or cut short");
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    private static void requireAtMost(int version, int written, Path file) throws ProblemException {
        if (written > version) {
            throw new ProblemException(
                    file,
                    1,
                    "It has version " + written + ", and this release reads version " + version
                            + "; update Tilewright");
        }
    }

    private Optional<Integer> versionOf(String format) throws ProblemException {
        return next().orElse(null) instanceof List<?> header
                        && header.size() == 2
                        && header.get(0).equals(format)
                        && header.get(1) instanceof Integer written
                ? Optional.of(written)
                : Optional.empty();
    }

    private Object read() throws IOException {
        return switch (json.currentToken()) {
            case VALUE_STRING -> json.getText();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NUMBER_INT -> json.getIntValue();
            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case START_ARRAY -> readAll();
            default -> {
                String type = String.valueOf(json.nextFieldName());
                json.nextToken();
                Object value = readTyped(type);
                if (json.nextToken() != JsonToken.END_OBJECT) {
                    throw new IOException("A value has one type");
                }
                yield value;
            }
        };
    }

    private Object readTyped(String type) throws IOException {
        return switch (type) {
            case "cell" -> json.getLongValue();
            case "link" -> new Link(json.getText(), folder);
            case "path" -> new Link(json.getText(), folder).path();
            case "set" -> Set.copyOf(readAll());
            case "map" -> readMap();
            case "cells" -> readCells();
            default -> readNamed(typeCalled(type));
        };
    }

    private List<Object> readAll() throws IOException {
        List<Object> values = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            values.add(read());
        }
        return values;
    }

    private Map<Object, Object> readMap() throws IOException {
        List<Object> values = readAll();
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i += 2) {
            map.put(values.get(i), values.get(i + 1));
        }
        return map;
    }

    private Object readNamed(Class<?> type) throws IOException {
        if (type.isEnum()) {
            String name = json.getText();
            return Arrays.stream(type.getEnumConstants())
                    .filter(each -> ((Enum<?>) each).name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IOException("No constant " + name));
        }
        Map<Object, Object> components = new HashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            components.put(name, read());
        }
        return Records.make(type, components);
    }

    private CellGrid readCells() throws IOException {
        CellGrid empty = CellGrid.empty(json.nextIntValue(0));
        CellGridBuilder cells = empty.toBuilder();
        long[] chunk = new long[empty.chunkSize() * empty.chunkSize()];
        while (json.nextToken() != JsonToken.END_ARRAY) {
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(json.getBinaryValue()))) {
                for (ByteBuffer block = ByteBuffer.wrap(in.readAllBytes()); block.hasRemaining(); ) {
                    TileRect area = empty.areaOf(block.getInt(), block.getInt());
                    for (int start = 0; start < chunk.length; ) {
                        int end = start + block.getShort();
                        Arrays.fill(chunk, start, end, block.getLong());
                        start = end;
                    }
                    cells.write(area, chunk);
                }
            }
        }
        return cells.build();
    }

    private static Class<?> typeCalled(String name) throws IOException {
        for (Class<?> neighbour : PACKAGES) {
            try {
                Class<?> type = Class.forName(
                        neighbour.getPackageName() + "." + name.replace('.', '$'), false, neighbour.getClassLoader());
                if (type.isRecord() || type.isEnum()) {
                    return type;
                }
            } catch (ClassNotFoundException inAnotherPackage) {
                // The next one may have it.
            }
        }
        throw new IOException("No type " + name);
    }
}
