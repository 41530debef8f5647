package org.tilewright.formats.internal.json;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PushbackReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Limits;

/** Parses JSON into a tree. Every failure is a {@link ProblemException} with file and line. */
public final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(2 * Limits.NESTING)
                    .maxStringLength(Limits.TEXT)
                    .build())
            .build();

    /** Without its table of names, the library decodes through a reader, which tells the encoding that it found. */
    private static final JsonFactory DECODING = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final Path file;
    private final JsonParser parser;
    private final Predicate<JsonPath> skipped;

    private JsonReader(Path file, JsonParser parser, Predicate<JsonPath> skipped) {
        this.file = file;
        this.parser = parser;
        this.skipped = skipped;
    }

    public static Json read(Path file) throws IOException {
        try (InputStream start = Files.newInputStream(file);
                InputStream bytes = Files.newInputStream(file)) {
            return read(file, bytes, charsetOf(file, start), path -> false);
        }
    }

    /** An array or base64 string at a path that is {@code skipped} has its place in the tree, but not its content. */
    public static Json read(Path file, InputStream bytes, Charset charset, Predicate<JsonPath> skipped)
            throws IOException {
        PushbackReader text = new PushbackReader(new InputStreamReader(bytes, charset.newDecoder()));
        JsonParser parser = FACTORY.createParser(text);
        try (parser) {
            int first = text.read();
            if (first >= 0 && first != '\uFEFF') {
                text.unread(first);
            }
            return new JsonReader(file, parser, skipped).readRoot();
        } catch (JsonProcessingException | CharacterCodingException failure) {
            JsonLocation place = failure instanceof JsonProcessingException json && json.getLocation() != null
                    ? json.getLocation()
                    : parser.currentLocation();
            throw new ProblemException(file, Math.max(1, place.getLineNr()), explain(failure, charset));
        }
    }

    /** UTF-8 or one of the two UTF-16s. */
    public static Charset charsetOf(Path file, InputStream bytes) throws IOException {
        try (JsonParser parser = DECODING.createParser(bytes)) {
            if (parser.getInputSource() instanceof InputStreamReader decoder) {
                return Charset.forName(decoder.getEncoding());
            }
        } catch (CharConversionException unusual) {
            throw new ProblemException(file, 1, "Not JSON: " + unusual.getMessage());
        }
        throw new ProblemException(file, 1, "JSON must be in UTF-8 or UTF-16");
    }

    private static String explain(IOException failure, Charset charset) {
        if (!(failure instanceof JsonProcessingException json)) {
            return "From about here, the text is not in " + charset;
        }
        String detail =
                json.getOriginalMessage().replaceFirst("(?s)(,? from `| \\((for|start) .*\\[Source|: enable `).*", "");
        if (json instanceof StreamConstraintsException) {
            return "Past a limit: " + detail + ")";
        }
        return detail.contains("end-of-input") ? "The file is cut short (" + detail + ")" : "Not valid JSON: " + detail;
    }

    private Json readRoot() throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT && parser.currentToken() != JsonToken.START_ARRAY) {
            throw new ProblemException(file, 1, "The file is empty, or does not start with \"{\"");
        }
        Json root = readValue(new JsonPath("", null), offset());
        if (parser.nextToken() != null) {
            throw new ProblemException(
                    file, parser.currentTokenLocation().getLineNr(), "Not valid JSON: more follows its end");
        }
        return root;
    }

    private Json readValue(JsonPath path, long start) throws IOException {
        JsonToken token = parser.currentToken();
        int line = parser.currentTokenLocation().getLineNr();
        long valueStart = offset();
        List<Json> children = List.of();
        String text = "";
        long end;
        if (token == JsonToken.VALUE_STRING && skipped.test(path)) {
            skipBase64(line);
            end = parser.currentLocation().getCharOffset();
        } else if (token.isStructStart()) {
            if (token == JsonToken.START_ARRAY && skipped.test(path)) {
                parser.skipChildren();
            } else {
                children = readChildren(path);
            }
            end = offset() + 1;
        } else {
            text = token == JsonToken.VALUE_NULL ? "" : parser.getText();
            end = token == JsonToken.VALUE_STRING
                    ? parser.currentLocation().getCharOffset()
                    : valueStart + parser.getTextLength();
        }
        return new Json(path.key(), typeOf(token), text, children, new Json.Place(file, line, start, valueStart, end));
    }

    private List<Json> readChildren(JsonPath path) throws IOException {
        List<Json> children = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            long start = offset();
            String key = "";
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                key = parser.currentName();
                parser.nextToken();
            }
            children.add(readValue(new JsonPath(key, path), start));
        }
        return List.copyOf(children);
    }

    /** Unlike other strings, this never has to fit in memory. */
    private void skipBase64(int line) throws IOException {
        try {
            parser.readBinaryValue(
                    Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed(), OutputStream.nullOutputStream());
        } catch (IllegalArgumentException damage) {
            throw new ProblemException(file, line, "The base64 layer data is damaged (" + damage.getMessage() + ")");
        }
    }

    private long offset() {
        return parser.currentTokenLocation().getCharOffset();
    }

    private static Json.Type typeOf(JsonToken token) {
        return switch (token) {
            case START_OBJECT -> Json.Type.OBJECT;
            case START_ARRAY -> Json.Type.ARRAY;
            case VALUE_STRING -> Json.Type.STRING;
            case VALUE_TRUE, VALUE_FALSE -> Json.Type.BOOLEAN;
            case VALUE_NULL -> Json.Type.NULL;
            default -> Json.Type.NUMBER;
        };
    }

    /** The keys that lead to a value, innermost first. An element of an array has the key "". */
    public record JsonPath(String key, @Nullable JsonPath parent) {}
}
