package org.tilewright.formats.tiled.internal.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.formats.internal.json.JsonReader;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.data.ReadPayloads;
import org.tilewright.formats.tiled.internal.read.AssetReader;
import org.tilewright.formats.tiled.internal.syntax.Syntax;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.PrivateCopy;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.write.Writing;
import org.tilewright.model.Asset;
import org.tilewright.model.Progress;
import org.tilewright.model.Project;
import org.tilewright.model.World;

/** Tiled's JSON. */
public final class JsonSyntax implements Syntax {
    @Override
    public AssetKind kindOf(Path file) throws IOException {
        try (InputStream start = Files.newInputStream(file);
                InputStream bytes = Files.newInputStream(file)) {
            return kindOf(
                    JsonReader.read(file, bytes, JsonReader.charsetOf(file, start), JsonSyntax::isLayerData),
                    AssetKind.MAP);
        }
    }

    @Override
    public Parsed parse(Path file, AssetKind kind, PrivateCopy copy, ReadContext context) throws IOException {
        Charset charset = JsonReader.charsetOf(file, copy.open(Progress.IGNORED));
        Json root = JsonReader.read(
                file, copy.open(context.progress().between(0, PARSING_SHARE)), charset, JsonSyntax::isLayerData);
        if (root.type() != Json.Type.OBJECT || kindOf(root, kind) != kind) {
            String found = root.type() == Json.Type.OBJECT ? kindOf(root, kind).noun() : "list";
            throw root.error("Expected a Tiled " + kind.noun() + ", but found a " + found);
        }
        Habits habits = new Habits();
        if (kind == AssetKind.WORLD || kind == AssetKind.PROJECT) {
            Asset asset =
                    kind == AssetKind.WORLD ? WorldJson.read(root, context) : ProjectJson.read(root, context::warn);
            return parsed(root, asset, habits, Element.ofJson(kind.noun(), root), copy, charset);
        }
        Element element = new JsonElements(new JsonProperties(context::project)).of(kind.noun(), root);
        Asset asset = AssetReader.read(element, new JsonCells(copy.text(charset)), context, habits);
        return parsed(root, asset, habits, element, copy, charset);
    }

    @Override
    public Content print(Asset asset, Path folder, Habits habits, WriteOptions options) throws IOException {
        JsonDraft draft = draft(asset, new Writing(folder, habits, options.encoding(), true), false, options);
        return out -> new JsonPrinter(JsonLayout.of(asset)).printFile(draft, out);
    }

    @Override
    public void minimize(TextCursor text, Writer out) throws IOException {
        boolean quoted = false;
        boolean escaped = false;
        while (text.peek() >= 0) {
            char next = text.take();
            if (quoted || next > ' ') {
                out.write(next);
            }
            quoted ^= next == '"' && !escaped;
            escaped = next == '\\' && !escaped;
        }
    }

    private static Parsed parsed(Json root, Asset asset, Habits habits, Element read, PrivateCopy copy, Charset charset)
            throws IOException {
        JsonLayout layout = JsonLayout.of(copy.head(charset), asset);
        List<String> foreign = read.unknownText().toList();
        Supplier<Habits> lent = () -> ReadPayloads.lentBy(asset, habits, () -> new JsonCells(copy.text(charset)));
        return new Parsed(asset, charset, read.unknownParts(), () -> foreign, lent, (edited, folder, options) -> {
            Path home = root.place().file().resolveSibling("");
            if (edited instanceof World world && !world.patterns().isEmpty() && !folder.equals(home)) {
                options.warnings()
                        .accept(root.get("patterns")
                                .problem("The patterns match only maps in the world's own folder, which is now "
                                        + folder));
            }
            JsonDraft asRead = draft(asset, new Writing(home, habits, null, false), true, options);
            return new JsonPatcher(layout, root, asRead)
                    .patchFor(draft(edited, new Writing(folder, habits, options.encoding(), false), false, options));
        });
    }

    private static JsonDraft draft(Asset asset, Writing writing, boolean asRead, WriteOptions options)
            throws IOException {
        if (asset instanceof World world) {
            return WorldJson.draft(world, writing.folder());
        }
        if (asset instanceof Project project) {
            return ProjectJson.draft(project, writing.folder());
        }
        JsonPropertyDrafts properties = new JsonPropertyDrafts(
                "propertytype", name -> options.project().get().definesClass(name));
        return new JsonDrafts(writing.habits().classAttribute(), properties)
                .ofFile(asRead ? writing.draftAsRead(asset) : writing.draft(asset));
    }

    /** Old files do not say what they are. */
    private static AssetKind kindOf(Json root, AssetKind fallback) {
        for (AssetKind kind : AssetKind.values()) {
            if (root.get("type").text().equals(kind.noun())) {
                return kind;
            }
        }
        if (!root.get("layers").isNull()) {
            return AssetKind.MAP;
        }
        if (!root.get("object").isNull()) {
            return AssetKind.TEMPLATE;
        }
        return Stream.of("image", "tiles", "tilecount")
                        .allMatch(key -> root.get(key).isNull())
                ? fallback
                : AssetKind.TILESET;
    }

    private static boolean isLayerData(JsonReader.JsonPath path) {
        JsonReader.JsonPath item = path.key().equals("data") ? path.parent() : null;
        JsonReader.JsonPath list = item != null && item.key().isEmpty() ? item.parent() : null;
        return list != null && (list.key().equals("layers") || list.key().equals("chunks"));
    }
}
