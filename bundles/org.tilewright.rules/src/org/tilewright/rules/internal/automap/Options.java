package org.tilewright.rules.internal.automap;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.CustomData;
import org.tilewright.model.Layer;
import org.tilewright.model.internal.RuleMarks;

/** The properties of a rule map, of one of its layers or of an options rectangle. Their names ignore case. */
record Options(Path file, String owner, CustomData custom) {
    /** As in Tiled, any text but none, 0 and false is true. */
    boolean flag(boolean usual, String... names) {
        boolean value = usual;
        for (String name : names) {
            value = textOf(name).map(text -> !text.matches("(?i)|0|false")).orElse(value);
        }
        return value;
    }

    double number(String name, double usual) throws ProblemException {
        Optional<String> text = textOf(name);
        try {
            return text.map(each -> new BigDecimal(each).doubleValue()).orElse(usual);
        } catch (NumberFormatException none) {
            throw fault(name + " must be a number, not \"" + text.orElse("") + "\"");
        }
    }

    ProblemException fault(String cause) {
        return new ProblemException(file, 0, owner + ": " + cause);
    }

    static Options of(Path file, Layer layer) {
        return new Options(file, "Layer \"" + layer.name() + "\"", layer.info().custom());
    }

    private Optional<String> textOf(String name) {
        return custom.properties().byName().keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(key -> RuleMarks.textOf(custom, key).strip());
    }
}
