package org.tilewright.documents;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;

/** A map's document as an {@link OpenFile}. */
record MapAsFile(MapDocument document, Original original, AssetFiles files) implements OpenFile {
    @Override
    public Path file() {
        return document.file();
    }

    @Override
    public Asset asset() {
        return document.map();
    }

    @Override
    public Asset saved() {
        return document.saved();
    }

    @Override
    public Accelerator accelerator() {
        return document.accelerator();
    }

    @Override
    public List<Problem> warnings() {
        return document.warnings();
    }

    @Override
    public Subscription onSave(Runnable listener) {
        return document.onSave(listener);
    }

    @Override
    public Runnable prepare(String name, UnaryOperator<Asset> change) {
        return accelerator()
                .begin(name)
                .change(map -> withTemplates((TileMap) change.apply(map)))
                .settle()::commit;
    }

    /** The document itself reads the tilesets that a map gains. */
    private TileMap withTemplates(TileMap map) {
        Set<Path> lacking = map.allLayers().stream()
                .flatMap(layer -> layer instanceof ObjectLayer objects ? objects.objects().stream() : Stream.empty())
                .filter(object -> map.templateOf(object) == null)
                .flatMap(object -> Stream.ofNullable(object.instance()))
                .map(instance -> instance.template().path())
                .collect(Collectors.toSet());
        TileMap known = map;
        for (Path file : lacking) {
            try {
                known = known.withTemplate(file, files.templateFor(document, file));
            } catch (ProblemException listedAmongTheProblems) {
                // Its instances stay, as they do when a map is opened without it.
            }
        }
        return known;
    }
}
