package org.tilewright.cli.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilewright.documents.Documents;
import org.tilewright.formats.Problem;
import org.tilewright.model.TileRect;
import org.tilewright.project.Place;
import org.tilewright.project.internal.search.Hit;
import picocli.CommandLine.Model.CommandSpec;

/** How commands print what they have found: a line each, or one JSON list. Paths are as seen from the caller's folder. */
final class Report implements AutoCloseable {
    static final int FOUND = 1;

    private final PrintWriter out;
    private final Optional<JsonGenerator> json;
    private long count;

    Report(CommandSpec command, boolean asJson) throws IOException {
        out = new PrintWriter(command.commandLine().getOut(), false);
        json = asJson
                ? Optional.of(new JsonFactory()
                        .createGenerator(out)
                        .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                        .useDefaultPrettyPrinter())
                : Optional.empty();
        if (asJson) {
            json.orElseThrow().writeStartArray();
        }
    }

    static String nameOf(Path file) {
        Path here = Documents.locate(Path.of("any")).resolveSibling("");
        return file.startsWith(here) ? here.relativize(file).toString() : file.toString();
    }

    /** As {@code file:line: place: text}. */
    void add(Problem problem, Place place, String suffix, Map<String, Object> more) {
        Map<String, Object> members = new LinkedHashMap<>(Map.of("file", nameOf(problem.file())));
        members.putAll(more);
        members.put("line", problem.line());
        members.put("place", place.toString());
        members.put("text", problem.cause());
        members.putAll(idsOf(place.layerId(), place.objectId(), place.cells()));
        add(
                nameOf(problem.file()) + (problem.line() > 0 ? ":" + problem.line() : "") + ": "
                        + (place.text().isEmpty() ? "" : place + ": ") + problem.cause() + suffix,
                members);
    }

    void add(Hit hit) {
        add(new Problem(hit.file(), 0, hit.text()), hit.place(), "", hit.facts());
    }

    void add(String line, Map<String, Object> members) {
        count++;
        if (json.isEmpty()) {
            out.println(line.replaceAll("\\p{Cntrl}", " "));
            return;
        }
        try {
            json.get().writeStartObject();
            for (Map.Entry<String, Object> member : members.entrySet()) {
                json.get().writeFieldName(member.getKey());
                write(json.get(), member.getValue());
            }
            json.get().writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void write(JsonGenerator target, Object value) throws IOException {
        if (value instanceof List<?> items) {
            target.writeStartArray();
            for (Object item : items) {
                target.writeObject(item);
            }
            target.writeEndArray();
        } else {
            target.writeObject(value);
        }
    }

    /** Just those that apply. */
    static Map<String, Object> idsOf(int layerId, int objectId, TileRect cells) {
        Map<String, Object> members = new LinkedHashMap<>();
        members.computeIfAbsent("layer", key -> layerId > 0 ? layerId : null);
        members.computeIfAbsent("object", key -> objectId > 0 ? objectId : null);
        if (!cells.isEmpty()) {
            members.put("x", cells.x());
            members.put("y", cells.y());
            members.put("width", cells.width());
            members.put("height", cells.height());
        }
        return members;
    }

    int exitCode() {
        return count == 0 ? 0 : FOUND;
    }

    @Override
    public void close() throws IOException {
        if (json.isPresent()) {
            json.get().close();
            out.println();
        }
        out.flush();
    }
}
