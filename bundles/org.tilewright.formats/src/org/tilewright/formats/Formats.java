package org.tilewright.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.tilewright.model.Asset;
import org.tilewright.model.internal.Contributions;

/** The installed formats, chosen by file extension. Paths are absolute. */
@Component(service = Formats.class)
public final class Formats {
    private final List<MapFormat> formats = new CopyOnWriteArrayList<>();
    private final List<Exporter> exporters = new CopyOnWriteArrayList<>();
    private final List<Importer> importers = new CopyOnWriteArrayList<>();

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addFormat(MapFormat format) {
        formats.add(checked(format));
    }

    /** Not API. */
    public void removeFormat(MapFormat format) {
        formats.remove(format);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addExporter(Exporter exporter) {
        exporters.add(checked(exporter));
    }

    /** Not API. */
    public void removeExporter(Exporter exporter) {
        exporters.remove(exporter);
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addImporter(Importer importer) {
        Contributions.requireAnswers(importer, importer.name(), importer.extensions());
        importers.add(importer);
    }

    /** Not API. */
    public void removeImporter(Importer importer) {
        importers.remove(importer);
    }

    /** Of the files that can be both read and written. */
    public List<String> extensions(AssetKind kind) {
        return extensionsOf(formats, kind);
    }

    /** Not API. */
    public List<Importer> importers() {
        return List.copyOf(importers);
    }

    /** Not API. */
    public Optional<Importer> importerFor(Path file) {
        return importers.stream()
                .filter(each -> hasOneOf(file, each.extensions()))
                .findFirst();
    }

    /** Not API. */
    public boolean canRead(Path file, AssetKind kind) {
        return hasOneOf(file, extensions(kind));
    }

    /** Of the files that can be written, whether or not they can be read back. Not API. */
    public List<String> writtenExtensions(AssetKind kind) {
        return extensionsOf(writers(), kind);
    }

    /** Not API. */
    public boolean canWrite(Path file, AssetKind kind) {
        return hasOneOf(file, writtenExtensions(kind));
    }

    /** Refuses a name under which the kind cannot be written. Not API. */
    public void requireWritable(Path file, AssetKind kind) throws ProblemException {
        find(writers(), file, kind);
    }

    /** What an existing file holds. */
    public AssetKind kindOf(Path file) throws ProblemException {
        return kindOf(file, file);
    }

    private AssetKind kindOf(Path content, Path file) throws ProblemException {
        requireFile(content);
        List<AssetKind> kinds = kindsFor(file);
        if (kinds.isEmpty()) {
            throw unsupported(file, AssetKind.MAP, formats);
        }
        try {
            return kinds.size() == 1
                    ? kinds.get(0)
                    : find(formats, file, kinds.get(0)).kindOf(content);
        } catch (IOException failure) {
            throw ConflictMarkers.explain(content, failure);
        }
    }

    /** The caller closes the result. */
    public Source read(Path file, AssetKind kind, ReadContext context) throws ProblemException {
        requireFile(file);
        try {
            return find(formats, file, kind).read(file, kind, context);
        } catch (IOException failure) {
            throw ConflictMarkers.explain(file, failure);
        }
    }

    /** Reads {@code content}, of any kind, as if it were in {@code file}. Its problems name {@code content}. Not API. */
    public Source readAs(Path content, Path file, ReadContext context) throws ProblemException {
        AssetKind kind = kindOf(content, file);
        try {
            return find(formats, file, kind).read(content, file, kind, context);
        } catch (IOException failure) {
            Problem problem = Problem.of(file, failure);
            throw ConflictMarkers.explain(
                    content,
                    problem.file().equals(file)
                            ? new ProblemException(content, problem.line(), problem.cause())
                            : failure);
        }
    }

    /** As {@link Importer#read}. */
    public Importer.Result read(Importer importer, Path file, Path world, ReadContext context) throws ProblemException {
        requireFile(file);
        requireReadable(world, AssetKind.WORLD);
        try {
            return importer.read(file, world, context);
        } catch (IOException failure) {
            throw ConflictMarkers.explain(Problem.of(file, failure).file(), failure);
        }
    }

    /** Refuses a name under which the kind could not be read back. Not API. */
    public void requireReadable(Path file, AssetKind kind) throws ProblemException {
        find(formats, file, kind);
    }

    /** Writes in the format that the target's extension gives. If that is the source's, it keeps the source's text. */
    public void write(Asset asset, @Nullable Source source, Path target, WriteOptions options) throws ProblemException {
        Exporter exporter = find(writers(), target, AssetKind.of(asset));
        try {
            if (source == null) {
                exporter.write(asset, target, options);
            } else if (exporter.equals(source.format())) {
                source.write(asset, target, options);
            } else {
                source.writeWith(exporter, asset, target, options);
                source.unknownParts().forEach(options.warnings());
            }
        } catch (IOException failure) {
            throw new ProblemException(target, failure);
        }
    }

    private List<Exporter> writers() {
        List<Exporter> all = new ArrayList<>(formats);
        all.addAll(exporters);
        return all;
    }

    private static <T extends Exporter> T checked(T format) {
        Contributions.requireAnswers(
                format,
                Arrays.stream(AssetKind.values()).map(format::extensions).toArray());
        return format;
    }

    private static void requireFile(Path file) throws ProblemException {
        if (!Files.isRegularFile(file)) {
            throw new ProblemException(
                    file, 0, Files.isDirectory(file) ? "This is a folder, not a file" : "No such file");
        }
    }

    private <T extends Exporter> T find(List<T> among, Path file, AssetKind kind) throws ProblemException {
        for (T format : among) {
            if (hasOneOf(file, format.extensions(kind))) {
                return format;
            }
        }
        throw unsupported(file, kind, among);
    }

    private ProblemException unsupported(Path file, AssetKind kind, List<? extends Exporter> among) {
        List<AssetKind> others = kindsFor(file);
        String cause = others.isEmpty()
                ? "This kind of file is not supported"
                : "This name is for a " + others.get(0).noun();
        if (importerFor(file).isPresent()) {
            cause = "This project has to be imported, or converted to a .world, first";
        }
        return new ProblemException(
                file,
                0,
                cause + "; " + kind.noun() + "s are ." + String.join(", .", extensionsOf(among, kind)) + " files");
    }

    private List<AssetKind> kindsFor(Path file) {
        return Arrays.stream(AssetKind.values())
                .filter(kind -> canRead(file, kind))
                .toList();
    }

    private static List<String> extensionsOf(List<? extends Exporter> among, AssetKind kind) {
        return among.stream()
                .flatMap(format -> format.extensions(kind).stream())
                .sorted()
                .toList();
    }

    private static boolean hasOneOf(Path file, List<String> extensions) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
    }
}
