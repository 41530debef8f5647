package org.tilewright.formats.tiled;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.tiled.internal.json.JsonSyntax;
import org.tilewright.formats.tiled.internal.syntax.SyntaxFormat;

/** Tiled's JSON maps, tilesets and templates, and its worlds and projects. */
@Component(service = MapFormat.class)
public final class TmjFormat extends SyntaxFormat {
    public TmjFormat() {
        super(new JsonSyntax());
    }

    @Override
    public List<String> extensions(AssetKind kind) {
        return switch (kind) {
            case MAP -> List.of("tmj", "json");
            case TILESET -> List.of("tsj", "json");
            case TEMPLATE -> List.of("tj", "json");
            case WORLD -> List.of("world");
            case PROJECT -> List.of("tiled-project");
            case RULES -> List.of();
        };
    }
}
