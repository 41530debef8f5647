package org.tilewright.formats.tiled;

import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.tiled.internal.syntax.SyntaxFormat;
import org.tilewright.formats.tiled.internal.xml.XmlSyntax;

/** Tiled's XML maps, tilesets and templates. */
@Component(service = MapFormat.class)
public final class TmxFormat extends SyntaxFormat {
    public TmxFormat() {
        super(new XmlSyntax());
    }

    @Override
    public List<String> extensions(AssetKind kind) {
        return switch (kind) {
            case MAP -> List.of("tmx", "xml");
            case TILESET -> List.of("tsx", "xml");
            case TEMPLATE -> List.of("tx", "xml");
            case WORLD, PROJECT, RULES -> List.of();
        };
    }
}
