package org.tilewright.cli.internal;

import java.util.List;
import org.tilewright.accelerator.Accelerators;
import org.tilewright.cli.Command;
import org.tilewright.documents.Converter;
import org.tilewright.documents.Documents;
import org.tilewright.formats.Formats;
import org.tilewright.formats.ldtk.LdtkImporter;
import org.tilewright.formats.tiled.CsvExporter;
import org.tilewright.formats.tiled.LuaExporter;
import org.tilewright.formats.tiled.TmjFormat;
import org.tilewright.formats.tiled.TmxFormat;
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
import org.tilewright.rules.internal.terrain.TerrainSeams;

/** The services behind the commands, joined by hand as Declarative Services joins them. {@code StartScriptTest} holds the two together. */
public class BuiltIns {
    public final Formats formats = new Formats();
    public final Converter converter = new Converter(formats);
    public final Accelerators accelerators = new Accelerators();
    public final Documents documents = new Documents(formats, accelerators);
    public final Rules rules = new Rules(documents, accelerators);
    public final Scopes scopes = new Scopes(documents, formats);
    public final Checks checks = new Checks(documents);

    public BuiltIns() {
        List.of(new TmxFormat(), new TmjFormat(), new RuleFormat()).forEach(formats::addFormat);
        List.of(new LuaExporter(), new CsvExporter()).forEach(formats::addExporter);
        formats.addImporter(new LdtkImporter());
        List.of(
                        new MissingFiles(),
                        new LetterCase(),
                        new StrayTiles(),
                        new DuplicateIds(),
                        new DanglingReferences(),
                        new BadValues(),
                        new TerrainSeams(documents),
                        new UnresolvedMerges())
                .forEach(checks::addCheck);
    }

    /** For one run, since a command keeps its arguments. */
    public final Commands commands() {
        Commands commands = new Commands();
        eachCommand().forEach(commands::addCommand);
        return commands;
    }

    public final List<Command> eachCommand() {
        TileCache cache = new TileCache();
        return List.of(
                new InfoCommand(documents),
                new ConvertCommand(converter),
                new PaintCommand(documents),
                new AutomapCommand(documents, rules),
                new RenderCommand(documents, cache),
                new MergeCommand(documents),
                new DiffCommand(documents, cache),
                new GitDiffCommand(documents),
                new GitSetupCommand(formats),
                new CheckCommand(scopes, checks),
                new FindCommand(scopes, documents, formats),
                new ReplaceCommand(scopes, documents, formats));
    }
}
