package org.tilewright.rules.internal.live;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.AssetFiles;
import org.tilewright.documents.Documents;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.Link;
import org.tilewright.model.Progress;
import org.tilewright.model.PropertyValue;
import org.tilewright.model.Region;
import org.tilewright.model.RuleSet;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TileRect;
import org.tilewright.model.Tileset;
import org.tilewright.model.TilesetSlot;
import org.tilewright.model.internal.Bitplane;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.RuleMarks;
import org.tilewright.model.internal.Shares;
import org.tilewright.rules.internal.Dice;
import org.tilewright.rules.internal.Regions;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.internal.maps.LayerKind;
import org.tilewright.tools.internal.maps.NewLayer;
import org.tilewright.tools.internal.stamps.ValueStamps;
import org.tilewright.tools.internal.tilesets.MapTilesets;

/** Keeps the output layers of maps in step with their layers of values. Any thread. */
public final class LiveRules {

    private final AssetFiles files;
    private final Map<Path, Compiled> compiled = new ConcurrentHashMap<>();

    public LiveRules(AssetFiles files) {
        this.files = files;
    }

    /** For each file of rules, the lowest layer that names it. */
    public static List<TileLayer> valueLayersOf(TileMap map) {
        Set<Path> seen = new HashSet<>();
        return map.tileLayers().stream()
                .filter(layer -> RuleMarks.rulesOf(layer).filter(seen::add).isPresent())
                .toList();
    }

    public static boolean reads(Layer values, Path file) {
        return RuleMarks.rulesOf(values).map(Documents::locate).equals(Optional.of(file));
    }

    /** Lets rules have the cells again that were painted by hand: those of a region, or all if it is empty. */
    public static void release(Transaction edit, Region where) {
        List<TileLayer> pins = edit.preview().tileLayers().stream()
                .filter(layer ->
                        !RuleMarks.textOf(layer.info().custom(), RuleMarks.PINS).isEmpty())
                .toList();
        TileMap before = edit.preview();
        pins.forEach(layer ->
                edit.erase(layer.id(), where.isEmpty() ? Region.of(layer.cells().bounds()) : where, Progress.IGNORED));
        if (edit.preview().equals(before)) {
            throw new IllegalArgumentException(
                    "No cell " + (where.isEmpty() ? "" : "in the selection ") + "was painted over the rules by hand");
        }
    }

    public RuleSet rulesOf(TileLayer values) throws ProblemException {
        return files.rulesIn(RuleMarks.rulesOf(values).orElseThrow());
    }

    /** Works out every cell anew that was not painted by hand. */
    public void regenerate(Transaction edit, Progress progress) throws ProblemException {
        regenerate(edit, Region.EMPTY, progress);
    }

    /** Just in {@code area}, unless that is empty. */
    public void regenerate(Transaction edit, Region area, Progress progress) throws ProblemException {
        List<TileLayer> layers = valueLayersOf(edit.preview());
        for (int i = 0; i < layers.size(); i++) {
            run(
                    edit,
                    layers.get(i),
                    (output, program) -> area.isEmpty() ? everywhere(edit.preview(), program) : area,
                    Shares.of(progress, i, layers.size()));
        }
    }

    /** The cells at which one rule of a layer of values applies. */
    public Region matchesOf(Transaction edit, TileLayer values, int ruleId, Progress progress) throws ProblemException {
        Coarsening squares = Setting.of(values).squares;
        Region found = Region.EMPTY;
        for (Program program : programsOf(values).values()) {
            if (program.steps.stream().anyMatch(step -> step.rule.id() == ruleId)) {
                found = found.union(generatorOf(edit, values, program)
                        .matches(
                                squares.shrunk(everywhere(edit.preview(), program)),
                                rule -> rule.id() == ruleId,
                                progress));
            }
        }
        return squares.spread(found);
    }

    /** Runs the rules around the values that a change touches, and pins the cells that it paints over their output. */
    public void follow(Change change, Transaction edit, Progress progress) throws ProblemException {
        follow(change, edit, true, progress);
    }

    /** As {@link #follow}, for a change that no hand has painted, so that it pins nothing. */
    public void followValues(Change change, Transaction edit, Progress progress) throws ProblemException {
        follow(change, edit, false, progress);
    }

    private void follow(Change change, Transaction edit, boolean byHand, Progress progress) throws ProblemException {
        for (TileLayer values : valueLayersOf(change.after())) {
            TileLayer old =
                    change.before().findLayer(values.id()).orElse(null) instanceof TileLayer known ? known : null;
            if (old == null
                    || !old.area().equals(values.area())
                    || !Setting.of(old).equals(Setting.of(values))) {
                run(edit, values, (output, program) -> everywhere(change.after(), program), progress);
            } else if (!old.cells().equals(values.cells())) {
                Region painted = Region.between(old.cells(), values.cells());
                Coarsening squares = Setting.of(values).squares;
                squares.fillSquares(edit, values, painted);
                // Output that changes along with its values has been moved or pasted, and not painted by hand.
                run(
                        edit,
                        values,
                        (output, program) -> Regions.grown(painted, squares.step() * (program.radius + program.reach))
                                .union(output.changedBy(change))
                                .union(output.releasedBy(change)),
                        progress);
            } else if (byHand && touchesOutput(change)) {
                pin(change, edit, values);
                run(edit, values, (output, program) -> output.releasedBy(change), progress);
            }
        }
    }

    private static boolean touchesOutput(Change change) {
        return change.before().tileLayers().stream()
                .filter(layer -> Stream.of(RuleMarks.OUTPUT, RuleMarks.PINS)
                        .anyMatch(layer.info().custom().properties().byName()::containsKey))
                .anyMatch(layer -> !(change.after().findLayer(layer.id()).orElse(null) instanceof TileLayer now
                        && now.cells().equals(layer.cells())));
    }

    /** Removing or remapping a tileset changes cells too, but is no painting. */
    private void pin(Change change, Transaction edit, TileLayer values) throws ProblemException {
        if (change.after().tilesets().containsAll(change.before().tilesets())) {
            for (Output output : programsOf(values).keySet()) {
                Region painted = output.changedBy(change);
                Stamp mark = ValueStamps.firstFor(change.after(), values);
                if (!painted.isEmpty() && !mark.isBlank()) {
                    output.pin(edit, painted, mark.get(0, 0));
                }
            }
        }
    }

    private void run(Transaction edit, TileLayer values, BiFunction<Output, Program, Region> dirty, Progress progress)
            throws ProblemException {
        RuleSet rules = rulesOf(values);
        Map<Output, Program> programs = programsOf(values, rules);
        requireSound(edit.preview(), values, rules, programs.keySet());
        Coarsening squares = Setting.of(values).squares;
        int under = values.id();
        int done = 0;
        for (Map.Entry<Output, Program> each : programs.entrySet()) {
            Output output = each.getKey();
            Region due = squares.shrunk(dirty.apply(output, each.getValue()).within(values.area()));
            Region where =
                    output.withoutPins(edit.preview(), squares.spread(due).within(values.area()));
            if (!where.isEmpty()) {
                output.write(
                        edit,
                        where,
                        generatorOf(edit, values, each.getValue())
                                .planes(due, Shares.of(progress, done, programs.size()))
                                .stream()
                                .map(squares::spread)
                                .toList(),
                        under);
            }
            under = output.planesIn(edit.preview()).stream().map(Layer::id).reduce(under, (lower, upper) -> upper);
            done++;
        }
    }

    /** Without their tileset all values would read as empty, and two rule sets would erase each other's art. */
    private void requireSound(TileMap map, TileLayer values, RuleSet rules, Set<Output> outputs)
            throws ProblemException {
        Path tiles = rules.valueTiles().path();
        if (slotLinkedTo(map, tiles).filter(slot -> slot.tileset().isMissing()).isPresent()) {
            throw new ProblemException(tiles, 0, "The tileset of the values cannot be read");
        }
        for (TileLayer other : valueLayersOf(map).stream()
                .takeWhile(layer -> layer.id() != values.id())
                .toList()) {
            for (Output shared : programsOf(other).keySet()) {
                if (outputs.contains(shared)) {
                    throw new ProblemException(
                            RuleMarks.rulesOf(values).orElseThrow(),
                            0,
                            "The rules of layer \"" + other.name() + "\" draw on \"" + shared.name()
                                    + "\" too. Give these groups another layer");
                }
            }
        }
    }

    /** It looks at the disk only for a path that is spelled in another way. */
    static Optional<TilesetSlot> slotLinkedTo(TileMap map, Path file) {
        return map.tilesets().stream()
                .filter(slot -> slot.link() != null && Links.pathOf(slot.link()).equals(Optional.of(file)))
                .findFirst()
                .or(() -> MapTilesets.linkedTo(map, file));
    }

    /** It gives the map the tilesets that it lacks. */
    private Generator generatorOf(Transaction edit, TileLayer values, Program program) throws ProblemException {
        int[] slots = new int[program.tilesets.size()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = slotOf(edit, program.tilesets.get(i));
        }
        Setting setting = Setting.of(values);
        return new Generator(
                program,
                edit.preview(),
                setting.squares.shrunk(edit.preview().tileLayer(values.id())),
                slots,
                new Dice(setting.seed.hashCode()));
    }

    private int slotOf(Transaction edit, Path file) throws ProblemException {
        Optional<TilesetSlot> known = slotLinkedTo(edit.preview(), file);
        if (known.isPresent()) {
            return known.get().slot();
        }
        if (files.peek(file) instanceof Tileset tileset) {
            return MapTilesets.add(edit, tileset, Optional.of(file));
        }
        throw new ProblemException(file, 0, "This is not a tileset");
    }

    /** On an infinite map, it is the chunks that have tiles and what their values reach. */
    private static Region everywhere(TileMap map, Program program) {
        if (!map.grid().infinite()) {
            return Region.of(map.grid().area());
        }
        Bitplane used = new Bitplane();
        map.tileLayers()
                .forEach(layer -> layer.cells()
                        .forEachChunk(
                                TileRect.EVERYWHERE,
                                (x, y, chunk) -> used.add(layer.cells().areaOf(x, y))));
        return Regions.grown(Region.of(used), program.radius + program.reach);
    }

    private Map<Output, Program> programsOf(TileLayer values) throws ProblemException {
        return programsOf(values, rulesOf(values));
    }

    private Map<Output, Program> programsOf(TileLayer values, RuleSet rules) {
        Setting setting = Setting.of(values);
        return compiled.compute(
                        setting.file.orElseThrow(),
                        (file, old) -> old != null && old.rules.equals(rules) && old.groups.equals(setting.groups)
                                ? old
                                : Compiled.of(rules, setting.groups))
                .programs;
    }

    /** What a layer of values says about its rules. */
    private record Setting(Optional<Path> file, String seed, List<String> groups, Coarsening squares) {
        static Setting of(TileLayer values) {
            CustomData custom = values.info().custom();
            String step = RuleMarks.textOf(custom, RuleMarks.STEP);
            return new Setting(
                    RuleMarks.rulesOf(values),
                    RuleMarks.textOf(custom, RuleMarks.SEED),
                    RuleMarks.textOf(custom, RuleMarks.GROUPS).lines().toList(),
                    new Coarsening(step.matches("[1-9]") ? Integer.parseInt(step) : 1));
        }
    }

    /** From the bottom up. An output whose groups are all off has no rules, and so is cleared. */
    private record Compiled(RuleSet rules, List<String> groups, Map<Output, Program> programs) {
        static Compiled of(RuleSet rules, List<String> asked) {
            Map<Output, Program> programs = new LinkedHashMap<>();
            List<RuleSet.Group> upwards = new ArrayList<>(rules.groups());
            Collections.reverse(upwards);
            upwards.forEach(first -> programs.computeIfAbsent(
                    new Output(first.output()),
                    output -> new Program(rules.groups().stream()
                            .filter(group -> group.output().equals(output.name())
                                    && group.enabled()
                                    && (!group.optional() || asked.contains(group.name())))
                            .toList())));
            return new Compiled(rules, asked, programs);
        }
    }

    /** Gives a map a layer of values for these rules, and their tileset. Returns the layer's id. */
    public int addLayer(Transaction edit, Path file, String name) throws ProblemException {
        if (valueLayersOf(edit.preview()).stream().anyMatch(layer -> reads(layer, file))) {
            throw new ProblemException(file, 0, "The map has a layer for these rules already");
        }
        slotOf(edit, files.rulesIn(file).valueTiles().path());
        return NewLayer.onTop(
                edit,
                LayerKind.TILE,
                info -> RuleMarks.marked(
                        RuleMarks.marked(
                                info.withName(name), RuleMarks.RULES, new PropertyValue.FileLink(Link.to(file))),
                        RuleMarks.SEED,
                        new PropertyValue.Scalar(PropertyValue.Kind.INT, "0")));
    }
}
