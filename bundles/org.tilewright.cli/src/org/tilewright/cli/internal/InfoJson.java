package org.tilewright.cli.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;

/** The output of {@code info --json}. Programs rely on these keys: add to them, but change none. */
final class InfoJson {
    private InfoJson() {}

    static void write(MapDocument document, PrintWriter out) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter()) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            Grid grid = document.map().grid();
            json.writeStartObject();
            json.writeStringField("file", document.file().toString());
            json.writeStringField("orientation", grid.orientation().label());
            json.writeBooleanField("infinite", grid.infinite());
            json.writeNumberField("width", grid.width());
            json.writeNumberField("height", grid.height());
            json.writeNumberField("tilewidth", grid.tileWidth());
            json.writeNumberField("tileheight", grid.tileHeight());
            json.writeArrayFieldStart("tilesets");
            for (TilesetSlot slot : document.map().tilesets()) {
                writeTileset(slot, json);
            }
            json.writeEndArray();
            writeLayers(document.map().layers(), json);
            json.writeEndObject();
        }
        out.println();
    }

    private static void writeTileset(TilesetSlot slot, JsonGenerator json) throws IOException {
        Tileset tileset = slot.tileset();
        json.writeStartObject();
        json.writeStringField("name", tileset.name());
        json.writeNumberField("firstgid", slot.firstGid());
        json.writeNumberField("tilecount", tileset.tiles().count());
        json.writeBooleanField("missing", tileset.tiles() instanceof Tiles.Unknown);
        if (slot.link() != null) {
            json.writeStringField("file", slot.link().path().toString());
        }
        json.writeEndObject();
    }

    private static void writeLayers(List<Layer> layers, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("layers");
        for (Layer layer : layers) {
            json.writeStartObject();
            json.writeStringField("name", layer.name());
            json.writeStringField("kind", layer.kind());
            json.writeBooleanField("visible", layer.info().visible());
            json.writeBooleanField("locked", layer.info().locked());
            if (layer instanceof TileLayer tiles) {
                json.writeNumberField("filledcells", tiles.cells().filledCount());
            } else if (layer instanceof GroupLayer group) {
                writeLayers(group.layers(), json);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
