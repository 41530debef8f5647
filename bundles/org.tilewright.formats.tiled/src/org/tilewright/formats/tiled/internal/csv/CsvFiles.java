package org.tilewright.formats.tiled.internal.csv;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.GroupLayer;
import org.tilewright.model.Layer;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.internal.FileNaming;

/** Gives each tile layer of a map a file of its own in the target's folder. */
public final class CsvFiles {
    /** What some system does not allow in a name, or would take for a folder. */
    private static final Pattern RESERVED = Pattern.compile("[<>:\"/\\\\|?*\\p{Cc}\\p{Cs}]");

    /** Systems allow 255, which leaves room for a number and the extension. */
    private static final int STEM_BYTES = 240;

    private CsvFiles() {}

    /** A lone layer gets the target itself. Otherwise the names of groups and layer are joined to the target's. */
    public static List<CsvFile> of(TileMap map, Path target, Consumer<String> warnings) throws ProblemException {
        List<TileLayer> layers = map.tileLayers();
        boolean infinite = map.grid().infinite();
        if (layers.isEmpty()) {
            throw new ProblemException(target, 0, "The map has no tile layer, and CSV holds nothing else");
        }
        if (layers.size() == 1) {
            return List.of(CsvFile.of(target, layers.get(0), infinite));
        }
        List<String> wanted = new ArrayList<>();
        collect(map.layers(), FileNaming.stemOf(target), wanted);
        List<String> stems =
                unique(wanted.stream().map(stem -> safe(stem, target)).toList());
        List<CsvFile> files = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            String name = stems.get(i) + ".csv";
            if (!stems.get(i).equals(wanted.get(i))) {
                warnings.accept("Layer \"" + layers.get(i).name() + "\" goes to " + name
                        + ", since its own name is taken or does not suit a file");
            }
            files.add(CsvFile.of(target.resolveSibling(name), layers.get(i), infinite));
        }
        return files;
    }

    /** In the order of {@link TileMap#tileLayers}. */
    private static void collect(List<Layer> layers, String prefix, List<String> stems) {
        for (Layer layer : layers) {
            if (layer instanceof GroupLayer group) {
                collect(group.layers(), prefix + "_" + group.name(), stems);
            } else if (layer instanceof TileLayer) {
                stems.add(prefix + "_" + layer.name());
            }
        }
    }

    private static String safe(String wanted, Path target) {
        String stem = RESERVED.matcher(wanted).replaceAll("_");
        CharBuffer fitting = CharBuffer.wrap(stem);
        StandardCharsets.UTF_8.newEncoder().encode(fitting, ByteBuffer.allocate(STEM_BYTES), true);
        stem = stem.substring(0, fitting.position());
        try {
            return String.valueOf(target.resolveSibling(stem + ".csv").getFileName())
                    .replaceFirst("\\.csv$", "");
        } catch (InvalidPathException notInTheSystemsEncoding) {
            return stem.replaceAll("\\P{ASCII}", "_");
        }
    }

    /** Numbers the later of equal stems from 2, passing over what other layers are called. */
    private static List<String> unique(List<String> stems) {
        Set<String> taken = stems.stream().map(CsvFiles::folded).collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> lastNumbers = new HashMap<>();
        List<String> unique = new ArrayList<>();
        for (String stem : stems) {
            int number = lastNumbers.merge(folded(stem), 1, Integer::sum);
            while (number > 1 && !taken.add(folded(stem + "_" + number))) {
                number = lastNumbers.merge(folded(stem), 1, Integer::sum);
            }
            unique.add(number == 1 ? stem : stem + "_" + number);
        }
        return unique;
    }

    /** Equal for names that Windows or macOS takes for one file. */
    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toUpperCase(Locale.ROOT);
    }
}
