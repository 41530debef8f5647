package org.tilewright.editor.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.Importer;
import org.tilewright.model.internal.FileNaming;
import org.tilewright.tools.internal.maps.Entries;

/** The system's file dialogs, set up for the kinds of file that Tilewright reads and writes. */
public final class MapDialogs {
    private MapDialogs() {}

    /** Starts in the folder of {@code near}, or else in the one that the program was started from. */
    public static List<Path> askWhatToOpen(Shell parent, Optional<Path> near) {
        List<String> extensions = Arrays.stream(AssetKind.values())
                .flatMap(kind -> Services.get(Formats.class).extensions(kind).stream())
                .distinct()
                .toList();
        return askForFiles(
                parent, "Open Map", "Maps, tilesets, templates, worlds and projects", extensions, near, true);
    }

    public static List<Path> askForFiles(
            Shell parent, String title, AssetKind kind, Optional<Path> near, boolean several) {
        return askForFiles(
                parent,
                title,
                Entries.nameOf(kind) + "s",
                Services.get(Formats.class).extensions(kind),
                near,
                several);
    }

    /** It asks before it gives a file that exists. A name typed without an extension gets that of {@code proposal}. */
    public static Optional<Path> askWhereToWrite(Shell parent, String title, AssetKind kind, Path proposal) {
        return askWhereToWrite(
                parent,
                title,
                Entries.nameOf(kind) + "s",
                Services.get(Formats.class).extensions(kind),
                proposal);
    }

    public static Optional<Path> askForFolder(Shell parent, String title, Path start) {
        DirectoryDialog dialog = new DirectoryDialog(parent, SWT.SHEET);
        dialog.setText(title);
        dialog.setFilterPath(start.toString());
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    /** With no extensions, it shows every file. */
    public static List<Path> askForFiles(
            Shell parent, String title, String kind, List<String> extensions, Optional<Path> near, boolean several) {
        FileDialog dialog = create(parent, SWT.OPEN | (several ? SWT.MULTI : SWT.SINGLE), title, near);
        if (!extensions.isEmpty()) {
            filter(dialog, kind, extensions);
        }
        if (dialog.open() == null) {
            return List.of();
        }
        return Arrays.stream(dialog.getFileNames())
                .map(Path.of(dialog.getFilterPath())::resolve)
                .toList();
    }

    static Optional<Path> askWhereToExport(Shell parent, Path proposal) {
        List<String> extensions = Services.get(Formats.class).writtenExtensions(AssetKind.MAP);
        return askWhereToWrite(
                parent, "Export As", "Format by extension: ." + String.join(" .", extensions), extensions, proposal);
    }

    /** It does not ask about replacing, since the name may yet be changed. */
    static Optional<Path> askWhereToDraw(Shell parent, Path proposal) {
        return askForName(parent, "Choose the Image's File", "PNG images", "png", proposal);
    }

    /** With {@code ending} in place of its extension. */
    static Path renamed(Path file, String ending) {
        return file.resolveSibling(FileNaming.stemOf(file) + ending);
    }

    private static Optional<Path> askWhereToWrite(
            Shell parent, String title, String kind, List<String> extensions, Path current) {
        String name = String.valueOf(current.getFileName());
        FileDialog dialog = create(parent, SWT.SAVE, title, Optional.of(current));
        filter(dialog, kind, extensions);
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        String chosen = dialog.open();
        if (chosen == null || dialog.getFileName().contains(".")) {
            return Optional.ofNullable(chosen).map(Path::of);
        }
        return Optional.of(Path.of(chosen + name.substring(name.lastIndexOf('.'))))
                .filter(completed ->
                        !Files.exists(completed) || mayReplace(parent, title, List.of(completed), List.of()));
    }

    static Optional<Path> askWhatToImport(Shell parent, List<Importer> importers, Optional<Path> near) {
        String editors = importers.stream().map(Importer::name).sorted().collect(Collectors.joining(" or "));
        FileDialog dialog = create(parent, SWT.OPEN, "Import " + editors + " Project", near);
        filter(
                dialog,
                editors + " projects",
                importers.stream()
                        .flatMap(importer -> importer.extensions().stream())
                        .toList());
        return Optional.ofNullable(dialog.open()).map(Path::of);
    }

    /** It does not ask about replacing, since an import knows only later which files it writes. */
    static Optional<Path> askWhereToImport(Shell parent, Path project) {
        return askForName(
                parent, "Save World As (Its Maps Go Beside It)", "Worlds", "world", renamed(project, ".world"));
    }

    private static Optional<Path> askForName(Shell parent, String title, String kind, String extension, Path proposal) {
        FileDialog dialog = create(parent, SWT.SAVE, title, Optional.of(proposal));
        filter(dialog, kind, List.of(extension));
        dialog.setOverwrite(false);
        dialog.setFileName(String.valueOf(proposal.getFileName()));
        return Optional.ofNullable(dialog.open())
                .map(chosen -> Path.of(dialog.getFileName().contains(".") ? chosen : chosen + "." + extension));
    }

    /** {@code unsaved} are those of the files that are open with changes. */
    public static boolean mayReplace(Shell parent, String title, List<Path> files, List<Path> unsaved) {
        String question = files.size() == 1
                ? files.get(0) + " exists. Replace it?"
                : files.size() + " files exist, such as " + files.get(0) + ". Replace them?";
        if (!unsaved.isEmpty()) {
            question += unsaved.stream()
                    .map(file -> String.valueOf(file.getFileName()))
                    .collect(Collectors.joining(", ", "\n\nYour unsaved changes to ", " would be lost."));
        }
        return Questions.ask(parent, title, question, "Cancel", "&Replace") == 1;
    }

    private static FileDialog create(Shell parent, int style, String title, Optional<Path> near) {
        FileDialog dialog = new FileDialog(parent, style | SWT.SHEET);
        dialog.setText(title);
        dialog.setFilterPath(
                near.map(Path::getParent).orElse(Path.of("").toAbsolutePath()).toString());
        return dialog;
    }

    private static void filter(FileDialog dialog, String name, List<String> extensions) {
        String patterns = extensions.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .collect(Collectors.joining(";"));
        dialog.setFilterExtensions(patterns, "*");
        dialog.setFilterNames(name, "All files");
    }
}
