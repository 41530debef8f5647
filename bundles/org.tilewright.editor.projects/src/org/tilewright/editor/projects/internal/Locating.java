package org.tilewright.editor.projects.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.editor.internal.AssetEditor;
import org.tilewright.editor.internal.MapDialogs;
import org.tilewright.editor.internal.MapEditor;
import org.tilewright.editor.internal.OpenEditors;
import org.tilewright.editor.internal.Services;
import org.tilewright.editor.internal.Waiting;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.Formats;
import org.tilewright.formats.internal.ImageKinds;
import org.tilewright.project.internal.checks.Finding;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.references.Relinking;

/** Asks where a missing file is, and mends the references to it as one undo step of the file that has them. */
record Locating(IWorkbenchPage page, Finding finding, Finding.Missing missing, List<Finding> all) {
    void start() {
        Shell shell = page.getWorkbenchWindow().getShell();
        List<String> extensions = switch (missing.kind()) {
            case TILESET, TEMPLATE, MAP ->
                Services.get(Formats.class)
                        .extensions(AssetKind.valueOf(missing.kind().name()));
            case IMAGE -> ImageKinds.EXTENSIONS;
            case FOLDER, FILE -> List.of();
        };
        AssetFiles files = Services.get(Documents.class).assets();
        MapDialogs.askForFiles(
                        shell,
                        "Locate " + missing.file().getFileName(),
                        Entries.nameOf(missing.kind()) + "s",
                        extensions,
                        Optional.of(finding.file()),
                        false)
                .stream()
                .findFirst()
                .flatMap(found -> Waiting.forResult(
                        "Cannot Use File",
                        found,
                        () -> Relinking.withOthersBeside(missing, Documents.locate(found), inSameFile(), files)))
                .ifPresent(this::mend);
    }

    private List<Finding.Missing> inSameFile() {
        return all.stream()
                .filter(other -> other.file().equals(finding.file()))
                .map(Finding::missing)
                .filter(Objects::nonNull)
                .toList();
    }

    private void mend(List<Relinking> changes) {
        IEditorPart editor = OpenEditors.open(page, finding.file(), OpenEditors.editorIdFor(finding.file()))
                .orElse(null);
        if (editor instanceof MapEditor map) {
            map.whenLoaded(loaded -> loaded.ifPresent(open -> open.session()
                    .run(Relinking.STEP, (edit, progress) -> changes.forEach(change -> change.mend(edit, progress)))));
        } else if (editor instanceof AssetEditor<?, ?> other) {
            other.whenLoaded(document -> Relinking.mend(document, changes));
        }
    }
}
