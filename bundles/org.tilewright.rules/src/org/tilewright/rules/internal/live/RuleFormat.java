package org.tilewright.rules.internal.live;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.MapFormat;
import org.tilewright.formats.Problem;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.SafeFile;
import org.tilewright.formats.Source;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.model.Asset;
import org.tilewright.model.RuleSet;

/** The file of a map's live rules. */
@Component(service = MapFormat.class)
public final class RuleFormat implements MapFormat {
    public static final String EXTENSION = "tilerules";

    @Override
    public List<String> extensions(AssetKind kind) {
        return kind == AssetKind.RULES ? List.of(EXTENSION) : List.of();
    }

    @Override
    public AssetKind kindOf(Path file) {
        return AssetKind.RULES;
    }

    @Override
    public Source read(Path file, AssetKind kind, ReadContext context) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return new Read(
                this,
                new RuleReader(file.resolveSibling("")).read(JsonReader.read(file)),
                file,
                out -> out.write(bytes));
    }

    @Override
    public void write(Asset asset, Path target, WriteOptions options) throws IOException {
        SafeFile.write(
                target,
                out -> out.write(new RuleWriter(options.baseFor(target))
                        .textOf((RuleSet) asset)
                        .getBytes(StandardCharsets.UTF_8)));
    }

    /** Rules that are as they were read keep their bytes, and any others are laid out anew. */
    private record Read(MapFormat format, Asset asset, Path file, SafeFile.Content bytes) implements Source {
        @Override
        public List<Problem> unknownParts() {
            return List.of();
        }

        @Override
        public void write(Asset edited, Path target, WriteOptions options) throws IOException {
            if (edited.equals(asset) && options.baseFor(target).equals(file.resolveSibling(""))) {
                SafeFile.write(target, bytes);
            } else {
                format.write(edited, target, options);
            }
        }

        @Override
        public void close() {}
    }
}
