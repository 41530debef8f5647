package org.tilewright.overlays;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.accelerator.Settings;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Progress;
import org.tilewright.overlays.internal.stage.MapStages;
import org.tilewright.overlays.internal.stage.StagePointer;
import org.tilewright.registry.Box;
import org.tilewright.registry.Label;
import org.tilewright.registry.Node;
import org.tilewright.registry.Phase;
import org.tilewright.registry.internal.UpdateRegistries;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.Renderers;
import org.tilewright.testing.BlockText;
import org.tilewright.testing.ManualClock;
import org.tilewright.testing.ManualExecutor;
import org.tilewright.testing.ManualOwner;
import org.tilewright.testing.MemorySurface;
import org.tilewright.testing.Product;
import org.tilewright.testing.Scenes;
import org.tilewright.testing.Tmx;
import org.tilewright.testing.UpdateLog;
import org.tilewright.tools.EditSession;

/** A stage with the built-in overlays on four by four blue cells of 128 pixels, from 16,16. The test runs its threads. */
final class StageRig implements AutoCloseable {
    static final int RED = Tmx.COLOURS[0];
    static final int BLUE = Tmx.COLOURS[2];
    static final int SIDE = 544;

    final Product product = new Product();
    final ManualClock clock = new ManualClock();
    final ManualExecutor plans = new ManualExecutor();
    final MemorySurface surface = new MemorySurface();
    final BlockText text = new BlockText();
    final UpdateLog log = new UpdateLog();
    final Renderers renderers = new Renderers();
    final MapDocument document;
    final MapStage stage;
    final ManualOwner owner = new ManualOwner();
    private final ManualExecutor pages = new ManualExecutor();
    private final ManualExecutor frames = new ManualExecutor();
    private Node root;

    StageRig(Path folder) throws IOException {
        this(folder, Tmx.TILESET + Tmx.csvLayer(1, "", "3,".repeat(16)));
    }

    /** With other tilesets and layers. */
    StageRig(Path folder, String body) throws IOException {
        this(Tmx.write(folder, Tmx.map(4, 4, "", body)), SIDE);
    }

    /** With another map, on a square canvas of this side. */
    StageRig(Path file, int side) throws IOException {
        document = product.documents.open(file, owner, Settings.DEFAULT, Progress.IGNORED);
        renderers.addRenderer(new PageRenderer(pages, 1));
        stage = new MapStages(renderers, new UpdateRegistries(clock), product.overlays)
                .create(
                        new EditSession(document.accelerator(), product.tools, plans),
                        Scenes.of(document.map()),
                        () -> frames.execute(this::draw),
                        text);
        stage.registry().addObserver(log);
        stage.resize(side, side, 1);
        settle();
    }

    /** Runs all but plans and the clock. Returns the number of frames, whose work is then in the log. */
    int settle() {
        log.clear();
        int drawn = frames.runAll();
        while (pages.runAll() + owner.tasks.runAll() > 0) {
            drawn += frames.runAll();
        }
        return drawn;
    }

    /** Lets a second pass, and returns the number of frames. */
    int waitASecond() {
        int drawn = settle();
        for (int step = 0; step < 20; step++) {
            clock.advance(50);
            drawn += settle();
        }
        return drawn;
    }

    /** The live node that calls itself so. */
    Node node(String name) {
        return nodes().filter(node -> node.toString().equals(name)).findFirst().orElseThrow();
    }

    List<String> textsOf(String overlay) {
        return below(node(overlay))
                .flatMap(node -> node instanceof Label label ? Stream.of(label.text()) : Stream.empty())
                .toList();
    }

    Stream<Node> nodes() {
        return below(root);
    }

    void click(String name) {
        Box place = node(name).place();
        click(place.x() + place.width() / 2, place.y() + place.height() / 2);
    }

    void click(int x, int y) {
        stage.pointer().moveTo(x, y);
        stage.pointer().press(StagePointer.Press.USE);
        stage.pointer().release();
        settle();
    }

    @Override
    public void close() {
        stage.close();
        document.close();
    }

    private void draw() {
        stage.drawFrame(surface);
        if (root == null) {
            root = (Node) log.in(Phase.LAYOUT).stream()
                    .filter(element -> element instanceof Node && element.parent() == null)
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static Stream<Node> below(Node node) {
        return Stream.concat(
                Stream.of(node), node.children().stream().filter(Node::isActive).flatMap(StageRig::below));
    }
}
