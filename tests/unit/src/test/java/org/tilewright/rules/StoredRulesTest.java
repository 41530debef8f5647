package org.tilewright.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.testing.Product;

/** Version 1 of the rules, with every key, and the art that a release drew with them. Other art would change users' maps. */
class StoredRulesTest {
    private static final Path STORED =
            Path.of(System.getProperty("project.root"), "tests/unit/src/test/resources/stored/rules-1");

    private final Product product = new Product();

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheFiles() throws IOException {
        for (String name : List.of("cave.tilerules", "art.tsx", "values.tsx", "values.tmx", "imported-values.tmx")) {
            Files.copy(STORED.resolve(name), folder.resolve(name));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "imported-"})
    void theSameValuesAndSeedGiveTheSameArt(String prefix) throws IOException {
        assertEquals(
                0,
                product.run("automap", folder.resolve(prefix + "values.tmx"), "--output", folder.resolve("art.tmx"))
                        .exit());

        assertEquals(Files.readString(STORED.resolve(prefix + "art.tmx")), Files.readString(folder.resolve("art.tmx")));
    }

    @Test
    void rulesOfALaterVersionAreRefusedUnderTheirOwnName() throws IOException {
        Path rules = folder.resolve("cave.tilerules");
        Path later = Files.writeString(folder.resolve("later.tilerules"), "{\"tilewrightRules\": 2}");
        String refusal = "later.tilerules:1: These rules have version 2";

        for (Product.Result result : List.of(product.run("check", later), product.run("merge", rules, rules, later))) {
            assertEquals(2, result.exit());
            assertTrue(
                    Pattern.compile("(^|[/\\\\])" + refusal)
                            .matcher(result.out() + result.err())
                            .find(),
                    result.toString());
        }
    }
}
