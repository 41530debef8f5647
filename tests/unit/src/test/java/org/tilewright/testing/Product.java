package org.tilewright.testing;

import org.tilewright.cli.internal.BuiltIns;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.accelerator.Owner;
import org.tilewright.accelerator.Settings;
import org.tilewright.cli.Command;
import org.tilewright.cli.internal.AutomapCommand;
import org.tilewright.cli.internal.CheckCommand;
import org.tilewright.cli.internal.Commands;
import org.tilewright.cli.internal.ConvertCommand;
import org.tilewright.cli.internal.DiffCommand;
import org.tilewright.cli.internal.FindCommand;
import org.tilewright.cli.internal.GitDiffCommand;
import org.tilewright.cli.internal.InfoCommand;
import org.tilewright.cli.internal.MergeCommand;
import org.tilewright.cli.internal.PaintCommand;
import org.tilewright.cli.internal.RenderCommand;
import org.tilewright.cli.internal.ReplaceCommand;
import org.tilewright.documents.Converter;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.ldtk.LdtkImporter;
import org.tilewright.formats.tiled.CsvExporter;
import org.tilewright.formats.tiled.LuaExporter;
import org.tilewright.formats.tiled.TmjFormat;
import org.tilewright.formats.tiled.TmxFormat;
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
import org.tilewright.project.internal.checks.BadValues;
import org.tilewright.project.internal.checks.Checks;
import org.tilewright.project.internal.checks.DanglingReferences;
import org.tilewright.project.internal.checks.DuplicateIds;
import org.tilewright.project.internal.checks.LetterCase;
import org.tilewright.project.internal.checks.MissingFiles;
import org.tilewright.project.internal.checks.StrayTiles;
import org.tilewright.project.internal.checks.UnresolvedMerges;
import org.tilewright.project.internal.search.Scopes;
import org.tilewright.render.internal.art.TileCache;
import org.tilewright.rules.internal.Rules;
import org.tilewright.rules.internal.live.RuleFormat;
import org.tilewright.rules.internal.terrain.TerrainBrush;
import org.tilewright.rules.internal.terrain.TerrainSeams;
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

    /** Runs the command line. Paths are given as objects. */
    public Result run(Object... arguments) {
        
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int exit = commands().run("1.2.3", new PrintWriter(out), new PrintWriter(err), words);
        return new Result(exit, out.toString(), err.toString());
    }

    /** What a command did. */
    public record Result(int exit, String out, String err) {}
}
