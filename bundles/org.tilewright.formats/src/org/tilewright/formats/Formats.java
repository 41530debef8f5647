package org.tilewright.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** The installed formats, chosen by file extension. */
@Component(service = Formats.class)
public final class Formats {
    private final List<MapFormat> formats = new CopyOnWriteArrayList<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addFormat(MapFormat format) {
        formats.add(format);
    }

    public void removeFormat(MapFormat format) {
        formats.remove(format);
    }

    public List<String> mapExtensions() {
        return formats.stream()
                .flatMap(format -> format.mapExtensions().stream())
                .toList();
    }

    public MapFormat forMap(Path file) throws ProblemException {
        Optional<MapFormat> format = find(file, MapFormat::mapExtensions);
        if (format.isEmpty()) {
            String cause = forTileset(file).isPresent()
                    ? "This is a tileset, not a map"
                    : "This kind of file is not supported";
            throw new ProblemException(
                    file, 0, cause + "; maps are ." + String.join(" or .", mapExtensions()) + " files");
        }
        return format.get();
    }

    public Optional<MapFormat> forTileset(Path file) {
        return find(file, MapFormat::tilesetExtensions);
    }

    private Optional<MapFormat> find(Path file, Function<MapFormat, List<String>> extensions) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return formats.stream()
                .filter(format -> extensions.apply(format).stream().anyMatch(each -> name.endsWith("." + each)))
                .findFirst();
    }
}
