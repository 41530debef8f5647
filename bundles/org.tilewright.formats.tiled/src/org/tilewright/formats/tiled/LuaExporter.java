package org.tilewright.formats.tiled;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Exporter;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.tiled.internal.lua.LuaFile;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.model.Asset;

/** Writes a map or a tileset as a Lua file that returns one table, with Tiled's keys and layout. */
@Component(service = Exporter.class)
public final class LuaExporter implements Exporter {
    @Override
    public List<String> extensions(AssetKind kind) {
        return kind == AssetKind.MAP || kind == AssetKind.TILESET ? List.of("lua") : List.of();
    }

    @Override
    public void write(Asset asset, Path target, WriteOptions options) throws IOException {
        Content text = LuaFile.print(asset, target, options);
        SafeFile.write(target, out -> Content.encode(text, StandardCharsets.UTF_8, out));
    }
}
