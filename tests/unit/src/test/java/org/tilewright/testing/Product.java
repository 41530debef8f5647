package org.tilewright.testing;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.cli.internal.BuiltIns;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Progress;
import org.tilewright.overlays.internal.BrushOverlay;
import org.tilewright.overlays.internal.GridOverlay;
import org.tilewright.overlays.internal.InspectorOverlay;
import org.tilewright.overlays.internal.MinimapOverlay;
import org.tilewright.overlays.internal.NoticesOverlay;
import org.tilewright.overlays.internal.ObjectHandlesOverlay;
import org.tilewright.overlays.internal.ObjectLinksOverlay;
import org.tilewright.overlays.internal.ObjectNamesOverlay;
import org.tilewright.overlays.internal.ProfilerOverlay;
import org.tilewright.overlays.internal.SelectionOverlay;
import org.tilewright.overlays.internal.StatusOverlay;
import org.tilewright.overlays.internal.WorldOverlay;
import org.tilewright.overlays.internal.ZoomOverlay;
import org.tilewright.overlays.internal.stage.Overlays;
import org.tilewright.rules.internal.terrain.TerrainBrush;
import org.tilewright.tools.internal.Tools;
import org.tilewright.tools.internal.maps.OffsetLayersTool;
import org.tilewright.tools.internal.objects.EditPointsTool;
import org.tilewright.tools.internal.objects.InsertCapsuleTool;
import org.tilewright.tools.internal.objects.InsertEllipseTool;
import org.tilewright.tools.internal.objects.InsertPointTool;
import org.tilewright.tools.internal.objects.InsertPolygonTool;
import org.tilewright.tools.internal.objects.InsertRectangleTool;
import org.tilewright.tools.internal.objects.InsertTemplateTool;
import org.tilewright.tools.internal.objects.InsertTextTool;
import org.tilewright.tools.internal.objects.InsertTileTool;
import org.tilewright.tools.internal.objects.SelectObjectsTool;
import org.tilewright.tools.internal.painting.BucketFill;
import org.tilewright.tools.internal.painting.EllipseTool;
import org.tilewright.tools.internal.painting.Eraser;
import org.tilewright.tools.internal.painting.LineTool;
import org.tilewright.tools.internal.painting.RectangleTool;
import org.tilewright.tools.internal.painting.StampBrush;
import org.tilewright.tools.internal.selecting.MagicWand;
import org.tilewright.tools.internal.selecting.MoveTool;
import org.tilewright.tools.internal.selecting.RectangleSelect;
import org.tilewright.tools.internal.selecting.SameTile;

/** The bundles wired together by hand, as Declarative Services does it in the product. */
public final class Product extends BuiltIns {
    public final Tools tools = new Tools();
    public final Overlays overlays = new Overlays();

    public Product() {
        List.of(
                        new Eraser(),
                        new BucketFill(),
                        new StampBrush(),
                        new TerrainBrush(),
                        new LineTool(),
                        new RectangleTool(),
                        new EllipseTool(),
                        new RectangleSelect(),
                        new MagicWand(),
                        new SameTile(),
                        new MoveTool(),
                        new OffsetLayersTool(),
                        new SelectObjectsTool(),
                        new EditPointsTool(),
                        new InsertRectangleTool(),
                        new InsertPointTool(),
                        new InsertEllipseTool(),
                        new InsertCapsuleTool(),
                        new InsertPolygonTool(),
                        new InsertTileTool(),
                        new InsertTemplateTool(),
                        new InsertTextTool())
                .forEach(tools::addTool);
        List.of(
                        new WorldOverlay(),
                        new GridOverlay(),
                        new SelectionOverlay(),
                        new ObjectLinksOverlay(),
                        new ObjectNamesOverlay(),
                        new ObjectHandlesOverlay(),
                        new BrushOverlay(),
                        new StatusOverlay(),
                        new NoticesOverlay(),
                        new MinimapOverlay(),
                        new ZoomOverlay(),
                        new ProfilerOverlay(),
                        new InspectorOverlay())
                .forEach(overlays::addOverlay);
    }

    public MapDocument open(Path file) throws ProblemException {
        return documents.open(file, Owner.thisThread(), Settings.DEFAULT, Progress.IGNORED);
    }

    /** Runs the command line. Paths are given as objects, and an array stands for its items. */
    public Result run(Object... arguments) {

        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments)
                .flatMap(each -> each instanceof Object[] items ? Arrays.stream(items) : Stream.of(each))
                .map(String::valueOf)
                .toArray(String[]::new);
        int exit = commands().run("1.2.3", new PrintWriter(out), new PrintWriter(err), words);
        return new Result(exit, out.toString(), err.toString());
    }

    /** What a command did. */
    public record Result(int exit, String out, String err) {}
}
