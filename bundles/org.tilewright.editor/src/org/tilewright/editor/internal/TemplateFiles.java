package org.tilewright.editor.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.model.Template;
import org.tilewright.render.internal.art.TileImages;
import org.tilewright.tools.internal.objects.ChosenTemplate;
import org.tilewright.tools.internal.objects.TemplateEdits;

/** Reads templates for an open map. A failure is shown. */
public final class TemplateFiles {
    private TemplateFiles() {}

    public static Optional<ChosenTemplate> read(OpenMap map, Path path) {
        Path file = Documents.locate(path);
        AssetFiles files = Services.get(Documents.class).assets();
        TileImages images = map.stage().scene().images();
        return Waiting.forResult("Cannot Read Template", file, () -> {
            Template template = files.templateFor(map.document(), file);
            Optional.ofNullable(template.tileset()).ifPresent(slot -> images.preload(slot.tileset()));
            return new ChosenTemplate(file, template);
        });
    }

    /** Lets clicks place it. Returns whether it could be read. */
    public static boolean place(OpenMap map, Path file) {
        Optional<ChosenTemplate> chosen = read(map, file);
        chosen.ifPresent(new TemplateEdits(map.session())::place);
        return chosen.isPresent();
    }
}
