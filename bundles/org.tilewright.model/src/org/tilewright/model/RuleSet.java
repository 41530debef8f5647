package org.tilewright.model;

import java.util.List;

/**
 * Live rules, which turn a layer of values into layers of art.
 *
 * @param valueTiles the tileset that the values are painted with
 * @param groups in order: earlier rules draw over later ones. Not API.
 */
public record RuleSet(Link valueTiles, List<Value> values, List<Group> groups) implements Asset {
    public RuleSet {
        values = List.copyOf(values);
        groups = List.copyOf(groups);
    }

    public RuleSet withValues(List<Value> next) {
        return new RuleSet(valueTiles, next, groups);
    }

    public RuleSet withGroups(List<Group> next) {
        return new RuleSet(valueTiles, values, next);
    }

    /** What a cell can mean. Numbers start at 1, since 0 is the empty cell. */
    public record Value(int number, String name, int argb) {
        public String title() {
            return name.isBlank() ? "Value " + number : name;
        }
    }

    /**
     * Rules that place the tiles of one tileset.
     *
     * @param output names the layers that they draw on, which other groups may share
     * @param optional whether it runs only in the maps that ask for it
     */
    public record Group(String name, String output, Link tileset, boolean enabled, boolean optional, List<Rule> rules) {
        public Group {
            rules = List.copyOf(rules);
        }

        public Group withRules(List<Rule> next) {
            return new Group(name, output, tileset, enabled, optional, next);
        }
    }
}
