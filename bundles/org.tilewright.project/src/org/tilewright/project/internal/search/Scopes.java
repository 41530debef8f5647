package org.tilewright.project.internal.search;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.documents.Documents;
import org.tilewright.documents.WorldLayout;
import org.tilewright.documents.internal.projects.ProjectFiles;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.internal.Links;

/** Says which files a map, a folder, a world or a project stands for. It reads the disk, so use a worker. */
@Component(service = Scopes.class)
public final class Scopes {
    private final Documents documents;
    private final Formats formats;

    @Activate
    public Scopes(@Reference Documents documents, @Reference Formats formats) {
        this.documents = documents;
        this.formats = formats;
    }

    /** Each once. A world or a project is itself among them, and a world's missing maps are not. */
    public List<Path> filesIn(List<Path> paths) throws ProblemException {
        Set<Path> files = new LinkedHashSet<>();
        for (Path given : paths) {
            Path path = Documents.locate(given);
            if (Files.isDirectory(path)) {
                files.addAll(below(List.of(path)));
                continue;
            }
            AssetKind kind = formats.kindOf(path);
            files.add(path);
            if (kind == AssetKind.WORLD) {
                documents.worlds().load(path).maps().stream()
                        .flatMap(map -> Links.pathOf(map.map()).stream())
                        .filter(Files::exists)
                        .map(Documents::locate)
                        .forEach(files::add);
            } else if (kind == AssetKind.PROJECT) {
                documents.projects().load(path);
                List<Path> folders = documents.projects().foldersOf(path);
                files.addAll(below(folders.isEmpty() ? List.of(path.resolveSibling("")) : folders));
            }
        }
        return List.copyOf(files);
    }

    /** Those around a file that is open. A file that has no world, or no project, is a problem. */
    public List<Path> filesAround(Path file, Extent extent) throws ProblemException {
        Optional<Path> whole = switch (extent) {
            case FILE -> Optional.of(file);
            case FOLDER -> Optional.of(file.resolveSibling(""));
            case WORLD ->
                documents.isNamedAsWorld(file)
                        ? Optional.of(file)
                        : documents.worlds().around(file).map(WorldLayout::file);
            case PROJECT -> documents.projects().fileFor(file);
        };
        return filesIn(List.of(whole.orElseThrow(() -> new ProblemException(
                file, 0, file.getFileName() + " is in no " + extent.name().toLowerCase(Locale.ROOT)))));
    }

    private List<Path> below(List<Path> folders) {
        ProjectFiles listing = new ProjectFiles(formats);
        return listing.below(folders).stream()
                .filter(entry -> entry.kind() != ProjectFiles.Kind.IMAGE)
                .map(ProjectFiles.Entry::path)
                .filter(listing::isOurs)
                .map(Documents::locate)
                .toList();
    }

    /** How far around a file to look. */
    public enum Extent {
        FILE,
        FOLDER,
        WORLD,
        PROJECT
    }
}
