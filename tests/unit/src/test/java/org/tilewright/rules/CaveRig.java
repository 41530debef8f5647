package org.tilewright.rules;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.MapDocument;
import org.tilewright.documents.WriteGate;
import org.tilewright.model.Cell;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TilePoint;
import org.tilewright.model.TileRect;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.rules.internal.Regions;
import org.tilewright.rules.internal.live.ValueTiles;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;
import org.tilewright.tools.internal.Cells;

/** A map on disk with a layer of three values, whose rules a test gives. */
final class CaveRig implements AutoCloseable {
    static final int WIDTH = 75;
    static final int HEIGHT = 70;

    final Product product = new Product();
    final Path folder;
    final MapDocument document;
    final int values;
    final List<String> remarks = new ArrayList<>();

    private final RuleSet rules;

    CaveRig(Path place, boolean infinite, int chunkSize, Function<Link, List<RuleSet.Group>> groups)
            throws IOException {
        folder = Files.createDirectories(place).toRealPath();
        ImageIO.write(
                new BufferedImage(128, 128, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("art.png").toFile());
        Path art = Files.writeString(
                folder.resolve("art.tsx"),
                "<tileset name='art' tilewidth='8' tileheight='8'><image source='art.png'/></tileset>");
        rules = new RuleSet(
                Link.to(folder.resolve("values.tsx")),
                IntStream.rangeClosed(1, 3)
                        .mapToObj(number -> new RuleSet.Value(number, "\"V\" " + number, 0xFF00_0000 + number))
                        .toList(),
                groups.apply(Link.to(art)));
        AssetFiles files = product.documents.assets();
        files.write(rules, file(), WriteGate.OPEN);
        new ValueTiles(files).update(rules, 8, 8);
        Path map = Files.writeString(
                folder.resolve("map.tmx"), Tmx.map(WIDTH, HEIGHT, infinite ? " infinite='1'" : "", ""));
        document = product.documents.open(
                map, Owner.thisThread(), Settings.DEFAULT.withChunkSize(chunkSize), Progress.IGNORED);
        document.accelerator().onRemark(remark -> remarks.add(remark.text()));
        Transaction edit = begin();
        values = product.rules.live().addLayer(edit, file(), "Values");
        edit.commit();
    }

    Path file() {
        return folder.resolve("cave.tilerules");
    }

    Transaction begin() {
        return document.accelerator().begin("Paint");
    }

    void paint(TileRect area, int value) {
        begin().fill(
                        values,
                        area,
                        ValueTiles.cellOf(document.map(), rules, value).orElse(Cell.EMPTY))
                .commit();
    }

    int valueAt(int x, int y) {
        return RuleMarks.valueOf(
                document.map(), document.map().tileLayer(values).cells().get(x, y));
    }

    void regenerate() throws IOException {
        Transaction edit = begin();
        product.rules.live().regenerate(edit, Progress.IGNORED);
        edit.settle().commit();
    }

    List<TileLayer> planes(String output) {
        return document.map().tileLayers().stream()
                .filter(layer -> RuleMarks.textOf(layer.info().custom(), RuleMarks.OUTPUT)
                        .equals(output))
                .toList();
    }

    /** Each cell's tile ids with their flips, from the bottom up. */
    Map<TilePoint, List<Integer>> art(String output) {
        Map<TilePoint, List<Integer>> stacks = new HashMap<>();
        for (TileLayer plane : planes(output)) {
            Regions.forEachCell(
                    Regions.blocksOf(Cells.where(plane.cells(), cell -> cell != Cell.EMPTY, Progress.IGNORED)),
                    Progress.IGNORED,
                    (x, y) -> stacks.computeIfAbsent(new TilePoint(x, y), cell -> new ArrayList<>())
                            .add((int) plane.cells().get(x, y)));
        }
        return stacks;
    }

    @Override
    public void close() {
        document.close();
    }
}
