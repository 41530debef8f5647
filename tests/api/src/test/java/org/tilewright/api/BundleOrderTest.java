package org.tilewright.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the manifests to the table in {@code docs/architecture.md}. The build holds the code to the manifests. */
class BundleOrderTest {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `([a-z.]*[a-z])` \\|");

    @Test
    void aBundleImportsOnlyFromThoseAboveIt() throws IOException {
        Map<String, Bundle> bundles =
                Bundle.all().stream().collect(Collectors.toMap(Bundle::name, Function.identity()));
        List<String> order = ROW.matcher(Files.readString(Bundle.ROOT.resolve("docs/architecture.md")))
                .results()
                .map(row -> "org.tilewright." + row.group(1))
                .toList();
        assertEquals(bundles.keySet(), Set.copyOf(order));

        Set<String> above = new HashSet<>();
        List<String> fromBelow = new ArrayList<>();
        for (String name : order) {
            needsOf(bundles.get(name)).stream()
                    .filter(need -> need.startsWith("org.tilewright.") && !above.contains(need))
                    .forEach(need -> fromBelow.add(name + " needs " + need));
            above.addAll(bundles.get(name).namesIn("Export-Package", "Bundle-SymbolicName"));
        }
        assertEquals(List.of(), fromBelow);
    }

    @Test
    void onlyTheEditorsBundlesSeeSwtAndTheWorkbench() throws IOException {
        assertEquals(
                Bundle.all().stream()
                        .map(Bundle::name)
                        .filter(name -> name.matches("org\\.tilewright\\.(editor.*|ide|app)"))
                        .collect(Collectors.toSet()),
                thoseThatNeed("org\\.eclipse\\.(swt|jface|ui|e4).*"));
    }

    @Test
    void onlyOneBundleSeesOpenGl() throws IOException {
        assertEquals(Set.of("org.tilewright.render.gl"), thoseThatNeed("org\\.lwjgl.*"));
    }

    private static Set<String> thoseThatNeed(String pattern) throws IOException {
        return Bundle.all().stream()
                .filter(bundle -> needsOf(bundle).stream().anyMatch(need -> need.matches(pattern)))
                .map(Bundle::name)
                .collect(Collectors.toSet());
    }

    private static List<String> needsOf(Bundle bundle) {
        return bundle.namesIn("Import-Package", "Require-Bundle", "DynamicImport-Package");
    }
}
