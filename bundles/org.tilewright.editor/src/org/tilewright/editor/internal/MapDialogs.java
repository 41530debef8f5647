package org.tilewright.editor.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.tilewright.documents.Documents;

/** The system's file dialogs, set up for maps. */
public final class MapDialogs {
    private MapDialogs() {}

    /** Starts in the folder of {@code near}, or else in the one that the program was started from. */
    public static List<Path> askWhatToOpen(Shell parent, Optional<Path> near) {
        FileDialog dialog = create(parent, SWT.OPEN | SWT.MULTI, "Open Map");
        dialog.setFilterPath(
                near.map(Path::getParent).orElse(Path.of("").toAbsolutePath()).toString());
        if (dialog.open() == null) {
            return List.of();
        }
        return Arrays.stream(dialog.getFileNames())
                .map(Path.of(dialog.getFilterPath())::resolve)
                .toList();
    }

    /** A name typed without an extension gets that of {@code current}. */
    static Optional<Path> askWhereToSave(Shell parent, Path current) {
        String name = String.valueOf(current.getFileName());
        FileDialog dialog = create(parent, SWT.SAVE, "Save Map As");
        dialog.setFilterPath(String.valueOf(current.getParent()));
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        String chosen = dialog.open();
        if (chosen == null || dialog.getFileName().contains(".")) {
            return Optional.ofNullable(chosen).map(Path::of);
        }
        Path completed = Path.of(chosen + name.substring(name.lastIndexOf('.')));
        boolean allowed = !Files.exists(completed)
                || new MessageDialog(
                                        parent,
                                        "Save Map As",
                                        null,
                                        LegacyActionTools.escapeMnemonics(completed + " exists. Replace it?"),
                                        MessageDialog.QUESTION,
                                        1,
                                        "&Replace",
                                        "Cancel")
                                .open()
                        == 0;
        return allowed ? Optional.of(completed) : Optional.empty();
    }

    private static FileDialog create(Shell parent, int style, String title) {
        String patterns = Services.get(Documents.class).mapExtensions().stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .collect(Collectors.joining(";"));
        FileDialog dialog = new FileDialog(parent, style | SWT.SHEET);
        dialog.setText(title);
        dialog.setFilterExtensions(patterns, "*");
        dialog.setFilterNames("Maps", "All files");
        return dialog;
    }
}
