package org.tilewright.formats.ldtk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.Importer;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.ldtk.internal.ProjectImport;

/** Makes a map of each level of an LDtk project, beside the world that places them. */
@Component(service = Importer.class)
public final class LdtkImporter implements Importer {
    @Override
    public String name() {
        return "LDtk";
    }

    @Override
    public List<String> extensions() {
        return List.of("ldtk");
    }

    @Override
    public Result read(Path project, Path world, ReadContext context) throws IOException {
        return ProjectImport.run(project, world, context);
    }
}
