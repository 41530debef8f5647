package org.tilewright.formats.tiled.internal.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.tree.Field;
import org.tilewright.model.Template;

/** Loads the templates that the objects of one map or tileset name. A missing one is only a warning. */
final class Templates {
    private final ReadContext context;
    private final Map<Path, Template> loaded = new HashMap<>();
    private final Set<Path> tried = new HashSet<>();

    Templates(ReadContext context) {
        this.context = context;
    }

    void loadFor(Element layer) throws ProblemException {
        for (Element object : layer.children("object")) {
            Field template = object.get("template");
            if (template.isSet() && tried.add(template.validLink().path())) {
                Path file = template.link().path();
                if (Files.exists(file)) {
                    loaded.put(file, context.template(file));
                } else {
                    context.warn(object.problem("Cannot find template \"" + template.text() + "\""));
                }
            }
        }
    }

    Map<Path, Template> loaded() {
        return loaded;
    }
}
