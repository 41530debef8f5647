package org.tilewright.cli.internal;

import java.io.IOException;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.cli.Command;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Grid;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.TileLayer;
import org.tilewright.model.Tiles;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Counts;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code tilewright info}. */
@Component(service = Command.class)
@CommandLine.Command(
        name = "info",
        mixinStandardHelpOptions = true,
        description = "Describe a map, its tilesets and its layers.")
public final class InfoCommand extends MapCommand {
    @Option(names = "--json", description = "Print JSON, for programs.")
    private boolean json;

    @Activate
    public InfoCommand(@Reference Documents documents) {
        super(documents);
    }

    @Override
    void run(MapDocument document) throws IOException {
        if (json) {
            InfoJson.write(document, out());
            return;
        }
        Grid grid = document.map().grid();
        String size = grid.infinite() ? "infinite, cells" : grid.width() + "x" + grid.height() + " cells";
        out().println(document.file().getFileName() + ": " + grid.orientation().label() + ", " + size + " of "
                + grid.tileWidth() + "x" + grid.tileHeight() + " px");
        out().println("Tilesets:");
        document.map().tilesets().forEach(slot -> out().println("  " + describe(slot)));
        out().println("Layers, bottom to top:");
        printLayers(document.map().layers(), "  ");
    }

    private static String describe(TilesetSlot slot) {
        Tileset tileset = slot.tileset();
        String tiles = tileset.tiles() instanceof Tiles.Unknown
                ? "missing"
                : Counts.of(tileset.tiles().count(), "tile") + " of " + tileset.tileWidth() + "x" + tileset.tileHeight()
                        + " px";
        Link link = slot.link();
        return tileset.name() + ": " + tiles + ", first gid " + slot.firstGid() + ", "
                + (link == null ? "embedded" : "in " + link.path().getFileName());
    }

    private void printLayers(List<Layer> layers, String indent) {
        for (Layer layer : layers) {
            String filled = layer instanceof TileLayer tiles
                    ? ", " + Counts.of(tiles.cells().filledCount(), "cell") + " filled"
                    : "";
            out().println(indent + layer.name() + ": " + layer.kind() + " layer" + filled
                    + (layer.info().visible() ? "" : ", hidden") + (layer.info().locked() ? ", locked" : ""));
            if (layer instanceof GroupLayer group) {
                printLayers(group.layers(), indent + "  ");
            }
        }
    }
}
