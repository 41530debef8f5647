package org.tilewright.ide.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.content.IContentDescriber;
import org.eclipse.core.runtime.content.IContentDescription;
import org.jspecify.annotations.Nullable;

/**
 * Takes a JSON object that has layers and one more of a map's members. Tiled sorts its members, which puts "type" behind
 * all the cells, and Avro's schemas have the type "map" too.
 */
public final class JsonMapDescriber implements IContentDescriber {
    /** The platform keeps all that a describer reads in memory, and asks about every JSON file. */
    private static final int HEAD_BYTES = 1 << 18;

    private static final Set<String> MAP_MEMBERS = Set.of("compressionlevel", "infinite", "tiledversion", "tilewidth");

    private final JsonFactory factory = new JsonFactory();

    @Override
    public int describe(InputStream contents, @Nullable IContentDescription description) throws IOException {
        byte[] head = contents.readNBytes(HEAD_BYTES);
        try (JsonParser json = factory.createParser(head)) {
            return json.nextToken() == JsonToken.START_OBJECT && hasMembersOfMap(json) ? VALID : INVALID;
        } catch (IOException malformedOrCutOff) {
            return INVALID;
        }
    }

    @Override
    public QualifiedName[] getSupportedOptions() {
        return new QualifiedName[0];
    }

    private static boolean hasMembersOfMap(JsonParser json) throws IOException {
        boolean layers = false;
        boolean another = false;
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            layers |= json.nextToken() == JsonToken.START_ARRAY && name.equals("layers");
            another |= MAP_MEMBERS.contains(name);
            if (layers && another) {
                return true;
            }
            json.skipChildren();
        }
        return false;
    }
}
