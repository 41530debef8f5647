package org.tilewright.formats.tiled.internal.xml;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tilewright.formats.AssetKind;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.WriteOptions;
import org.tilewright.formats.tiled.internal.data.Base64Bytes;
import org.tilewright.formats.tiled.internal.data.CellInput;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.data.ReadPayloads;
import org.tilewright.formats.tiled.internal.read.AssetReader;
import org.tilewright.formats.tiled.internal.syntax.Syntax;
import org.tilewright.formats.tiled.internal.text.Content;
import org.tilewright.formats.tiled.internal.text.PrivateCopy;
import org.tilewright.formats.tiled.internal.text.TextCursor;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.formats.tiled.internal.write.Writing;
import org.tilewright.model.Asset;
import org.tilewright.model.Progress;

/** Tiled's XML. */
public final class XmlSyntax implements Syntax {
    @Override
    public AssetKind kindOf(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return switch (new XmlInput(file, bytes).name()) {
                case "tileset" -> AssetKind.TILESET;
                case "template" -> AssetKind.TEMPLATE;
                default -> AssetKind.MAP;
            };
        }
    }

    @Override
    public Parsed parse(Path file, AssetKind kind, PrivateCopy copy, ReadContext context) throws IOException {
        XmlInput in = new XmlInput(file, copy.open(context.progress().between(0, PARSING_SHARE)));
        Charset charset = in.charset();
        Map<Element, Base64Bytes> compressed = new HashMap<>();
        Element root = XmlTree.read(in, kind.noun(), compressed);
        XmlLayout layout = XmlLayout.of(copy.head(charset), charset);
        Habits habits = new Habits();
        CellInput cells = new XmlCells(compressed, new XmlInput(file, copy.open(Progress.IGNORED)));
        Asset asset = AssetReader.read(root, cells, context, habits);
        List<String> comments = in.comments();
        Supplier<List<String>> foreignText =
                () -> Stream.concat(root.unknownText(), comments.stream()).toList();
        Supplier<Habits> lent = () -> ReadPayloads.lentBy(
                asset, habits, () -> new XmlCells(new HashMap<>(), new XmlInput(file, copy.open(Progress.IGNORED))));
        return new Parsed(asset, charset, root.unknownParts(), foreignText, lent, (edited, folder, options) -> {
            Draft asRead = new Writing(file.resolveSibling(""), habits, null, false).draftAsRead(asset);
            return new XmlPatcher(layout, root, asRead)
                    .patchFor(new Writing(folder, habits, options.encoding(), false).draft(edited));
        });
    }

    @Override
    public Content print(Asset asset, Path folder, Habits habits, WriteOptions options) throws IOException {
        Draft draft = new Writing(folder, habits, options.encoding(), true).draft(asset);
        return out -> new XmlPrinter(XmlLayout.TILED).printFile(draft, out);
    }

    @Override
    public void minimize(TextCursor text, Writer out) throws IOException {
        XmlMinimizer.copy(text, out);
    }
}
