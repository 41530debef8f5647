package org.tilewright.rules.internal.automap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.tilewright.accelerator.Change;
import org.tilewright.accelerator.Transaction;
import org.tilewright.documents.Documents;
import org.tilewright.documents.MapDocument;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Layer;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.internal.Links;
import org.tilewright.model.internal.Shares;
import org.tilewright.rules.internal.Dice;
import org.tilewright.rules.internal.Regions;
import org.tilewright.tools.internal.Cells;

/** Finds the rule maps of a map, and runs them. Any thread. */
public final class AutoMapping {
    private final Documents documents;
    private final Map<List<Path>, RuleList> lists = new ConcurrentHashMap<>();

    public AutoMapping(Documents documents) {
        this.documents = documents;
    }

    /** {@code rules.txt} beside the map, or else the file that its project names. */
    public Optional<Path> rulesFor(Path map) {
        return Optional.of(map.resolveSibling("rules.txt"))
                .filter(Files::isRegularFile)
                .or(() -> Optional.ofNullable(
                                documents.projects().projectFor(map).rulesFile())
                        .filter(link -> !link.text().isEmpty())
                        .flatMap(Links::pathOf));
    }

    /** Reads all the rules anew before it changes anything. An empty {@code area} stands for the whole map. */
    public void apply(MapDocument document, Path rules, Region area, Transaction edit, Dice dice, Progress progress)
            throws ProblemException {
        lists.clear();
        List<RuleMap> maps = mapsIn(rules, document.file());
        for (int i = 0; i < maps.size(); i++) {
            new Run(
                            edit,
                            maps.get(i),
                            area.isEmpty() ? Region.of(Cells.extentOf(edit.preview())) : area,
                            Optional.of(document.accelerator()),
                            dice.with(i))
                    .apply(Shares.of(progress, i, maps.size()));
        }
    }

    /** Runs the rule maps that read a changed layer, around the change and around what earlier ones wrote. */
    public void follow(Path map, Change change, Transaction edit, Dice dice, Progress progress)
            throws ProblemException {
        Map<String, Region> touched = new HashMap<>();
        for (TileLayer layer : change.after().tileLayers()) {
            if (change.before().findLayer(layer.id()).orElse(null) instanceof TileLayer old
                    && old.area().equals(layer.area())
                    && !old.cells().equals(layer.cells())) {
                touched.merge(layer.name(), Region.between(old.cells(), layer.cells()), Region::union);
            }
        }
        List<RuleMap> maps = touched.isEmpty() ? List.of() : mapsFor(map);
        for (int i = 0; i < maps.size(); i++) {
            if (touched.keySet().stream().anyMatch(maps.get(i)::reads)) {
                Region area = Regions.grown(Regions.union(touched.values().stream()), maps.get(i).radius)
                        .within(change.after().grid().area());
                new Run(edit, maps.get(i), area, Optional.empty(), dice.with(i))
                        .apply(Shares.of(progress, i, maps.size()))
                        .forEach((layer, cells) -> touched.merge(layer, cells, Region::union));
            }
        }
    }

    /** Which of a map's layers are patterns, and no art: those of a rule map, and those that its rules only read. */
    public Predicate<Layer> patternsOf(Path map) {
        Predicate<Layer> ofRuleMap =
                layer -> RuleLayers.NAME.matcher(layer.name()).matches()
                        || RuleLayers.REGIONS.matcher(layer.name()).matches();
        try {
            List<RuleMap> maps = mapsFor(map);
            return ofRuleMap.or(layer -> maps.stream().anyMatch(each -> each.reads(layer.name()))
                    && maps.stream()
                            .flatMap(each -> each.layers.outputs.stream())
                            .noneMatch(output -> output.target().equals(layer.name())));
        } catch (ProblemException toldWhenTheyAreRun) {
            return ofRuleMap;
        }
    }

    private List<RuleMap> mapsFor(Path map) throws ProblemException {
        Optional<Path> rules = rulesFor(map);
        return rules.isPresent() ? mapsIn(rules.get(), map) : List.of();
    }

    private List<RuleMap> mapsIn(Path file, Path map) throws ProblemException {
        RuleList list = lists.get(List.of(file, map));
        if (list == null || list.isOutdated()) {
            list = new RuleList(file, map, documents.assets());
            lists.put(List.of(file, map), list);
        }
        return list.maps();
    }
}
