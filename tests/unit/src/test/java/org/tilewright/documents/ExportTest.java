package org.tilewright.documents;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.documents.internal.ExportTargets;
import org.tilewright.documents.internal.ExportedFiles;
import org.tilewright.formats.ProblemException;
import org.tilewright.testing.Maps;
import org.tilewright.testing.Product;
import org.tilewright.testing.Tmx;

class ExportTest {
    private static final String MAP = Tmx.map(2, 1, "", Tmx.TILESET + Tmx.csvLayer(1, "", "1,2"));

    private final Product product = new Product();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"out.tmj,json", "out.JSON,json", "out.lua,lua", "out.csv,csv", "out.tmx,tmx", "out.xml,tmx"})
    void anExportHoldsUnsavedEditsAsConvertWouldWriteThem(String name, String format) throws Exception {
        Path file = Tmx.write(folder, MAP);
        Path target = Files.createDirectory(folder.resolve("game")).resolve(name);
        Conversion minimized = new Conversion(Set.of(Conversion.Step.MINIMIZE), null, null);
        try (MapDocument document = product.open(file)) {
            document.accelerator().begin("Paint").set(1, 0, 0, Maps.tile(3)).commit();
            document.accelerator()
                    .begin("Target")
                    .change(map -> ExportTargets.with(map, target))
                    .commit();
            document.export(target, minimized, WriteGate.OPEN).await();
            assertTrue(document.isDirty());
            assertEquals(file, document.file());
            assertEquals(MAP, Files.readString(file));
            document.save().await();
        }
        assertTrue(
                Files.readString(file).contains("<export target=\"game/" + name + "\" format=\"" + format + "\"/>"),
                Files.readString(file));
        try (MapDocument again = product.open(file)) {
            assertEquals(Optional.of(target), ExportTargets.of(again.map()));
            assertSame(again.map(), ExportTargets.with(again.map(), target));
        }

        String exported = Files.readString(target);
        Files.writeString(file, MAP.replace("1,2", "4,2"));
        assertEquals(0, product.run("convert", file, target, "--minimize").exit());
        assertEquals(Files.readString(target), exported);
    }

    @Test
    void anExportThatWasChangedSinceIsReplacedOnlyWithLeave() throws Exception {
        Path target = Files.writeString(folder.resolve("out.lua"), "-- from an earlier day");
        try (MapDocument document = product.open(Tmx.write(folder, MAP))) {
            ExportedFiles exported = new ExportedFiles(document.file(), folder.resolve("receipts"));
            Supplier<Save> export = () -> document.export(target, Conversion.PLAIN, exported.gateFor(target));
            export.get().await();
            export.get().await();
            String ours = Files.readString(target);
            assertFalse(exported.wouldReplaceNewer(target));

            Files.writeString(target, "-- by hand");
            assertThrows(ProblemException.class, export.get()::await);
            assertTrue(exported.wouldReplaceNewer(target));
            assertEquals("-- by hand", Files.readString(target));

            exported.allowReplacing(target);
            export.get().await();
            assertEquals(ours, Files.readString(target));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, exported, 60, false",
        "1, by hand, 60, true",
        "1, by hand, -60, true",
        "2, by hand, -60, false",
        "2, exported, 60, true"
    })
    void afterARestartTheReceiptDecidesOrElseTheAge(String version, String text, int secondsNewer, boolean asks)
            throws Exception {
        Path map = Tmx.write(folder, MAP);
        Path receipts = folder.resolve("receipts");
        Path target = folder.resolve("out.lua");
        new ExportedFiles(map, receipts)
                .gateFor(target)
                .pass(() -> assertDoesNotThrow(() -> Files.writeString(target, "exported")));
        try (Stream<Path> kept = Files.list(receipts)) {
            Path receipt = kept.findFirst().orElseThrow();
            Files.writeString(receipt, version + Files.readString(receipt).substring(1));
        }
        Files.writeString(target, text);
        Instant opened = Files.getLastModifiedTime(map).toInstant();
        Files.setLastModifiedTime(target, FileTime.from(opened.plusSeconds(secondsNewer)));

        ExportedFiles restarted = new ExportedFiles(map, receipts);
        // A save comes first when maps are exported on each save.
        Files.setLastModifiedTime(map, FileTime.from(opened.plusSeconds(120)));

        assertEquals(asks, restarted.wouldReplaceNewer(target));
    }

    @Test
    void noOpenMapIsReplacedAndAnUnknownFormatIsRefused() throws Exception {
        Path file = Tmx.write(folder, MAP);
        Path other = Files.writeString(folder.resolve("other.tmx"), MAP + "\n");
        try (MapDocument document = product.open(file);
                MapDocument busy = product.open(other)) {
            for (Path refused : List.of(file, busy.file(), folder.resolve("tiles.png"))) {
                assertEquals(
                        refused,
                        assertThrows(
                                        ProblemException.class,
                                        document.export(refused, Conversion.PLAIN, WriteGate.OPEN)::await)
                                .problem()
                                .file());
            }
        }
        assertEquals(MAP + "\n", Files.readString(other));
    }

    @ParameterizedTest
    @ValueSource(strings = {"target='out.json' format='json1'", "target='' format=''", "format='lua'"})
    void aTargetThatWeWouldWriteOtherwiseThanTiledIsNotUsed(String attributes) throws Exception {
        Path file =
                Tmx.write(folder, Tmx.map(2, 1, "", "<editorsettings><export " + attributes + "/></editorsettings>"));
        try (MapDocument document = product.open(file)) {
            assertEquals(Optional.empty(), ExportTargets.of(document.map()));
        }
    }
}
