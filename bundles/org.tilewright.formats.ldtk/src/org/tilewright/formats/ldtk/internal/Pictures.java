package org.tilewright.formats.ldtk.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.Limits;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Link;
import org.tilewright.model.internal.FileNaming;

/** Finds the project's images, and stands in for those that cannot be read. */
final class Pictures {
    private static final String UNREADABLE = "Images that cannot be read have placeholders";
    private static final int BACKGROUND_SIDE = 64;

    private final Output output;
    private final Losses losses;
    private final Map<Link, Optional<Cutouts>> backgrounds = new HashMap<>();
    private @Nullable Cutouts backgroundPlaceholder;

    Pictures(Output output, Losses losses) {
        this.output = output;
        this.losses = losses;
    }

    /** A placeholder has the layout of the image that LDtk saw, so that the real one can take its place. */
    Picture ofTileset(Json tileset, String name, Placeholder layout) throws ProblemException {
        Json path = tileset.get("relPath");
        if (path.string("").isEmpty()) {
            String why = tileset.get("embedAtlas").isNull() ? " (it has no image)" : " (built into LDtk)";
            losses.note(path, UNREADABLE, name + why);
        } else {
            Picture picture = read(path, tileset.place().file().resolveSibling(""));
            if (picture != null) {
                return picture;
            }
        }
        int least = layout.margin() + layout.tileSize();
        int width = Math.max(least, Values.within(tileset.get("pxWid"), 0, Limits.PIXELS, 0));
        int height = Math.max(least, Values.within(tileset.get("pxHei"), 0, Limits.PIXELS, 0));
        return placeholder(name, new Png(width, height, layout));
    }

    /** Empty if the image cannot be read. Levels with one image share its parts. */
    Optional<Cutouts> background(Json path, Path folder) throws ProblemException {
        Link link = Values.link(path, folder);
        Optional<Cutouts> known = backgrounds.get(link);
        if (known == null) {
            known = Optional.ofNullable(read(path, folder))
                    .map(picture -> new Cutouts(FileNaming.stemOf(link.path()), picture, output));
            backgrounds.put(link, known);
        }
        return known;
    }

    Cutouts backgroundPlaceholder() {
        if (backgroundPlaceholder == null) {
            Png png = new Png(BACKGROUND_SIDE, BACKGROUND_SIDE, new Placeholder(BACKGROUND_SIDE, 0, 0));
            backgroundPlaceholder = new Cutouts("Background", placeholder("Background", png), output);
        }
        return backgroundPlaceholder;
    }

    private Picture placeholder(String name, Png png) {
        return new Picture(output.addImage(name + "-placeholder", png), png.painter());
    }

    private @Nullable Picture read(Json path, Path folder) throws ProblemException {
        Link link = Values.link(path, folder);
        Path file = Values.file(path, folder);
        String why = "No such file";
        if (file != null && Files.isRegularFile(file)) {
            try {
                return ImageFile.read(link);
            } catch (ProblemException unreadable) {
                why = unreadable.problem().cause();
            }
        }
        losses.note(path, UNREADABLE, link.text() + " (" + why + ")");
        return null;
    }
}
