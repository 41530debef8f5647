package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.tilewright.compare.Versions.BASE;
import static org.tilewright.compare.Versions.LAST_OBJECT;
import static org.tilewright.compare.Versions.conflictsIn;
import static org.tilewright.compare.Versions.edit;
import static org.tilewright.compare.Versions.map;
import static org.tilewright.compare.Versions.without;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Things that look alike stay themselves through a merge. */
class MergeIdentityTest {
    private static final int CHESTS = 6;
    private static final String TILES =
            "<layer id='%d' name='%s' width='4' height='2'><data encoding='csv'>%s,0,0,0,0</data></layer>";

    @TempDir
    Path folder;

    private Versions files;

    @BeforeEach
    void start() throws IOException {
        files = new Versions(folder);
    }

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void objectsThatChangePlacesKeepTheOtherSidesEdits(int seed) throws IOException {
        Random random = new Random(seed);
        List<Integer> places = IntStream.rangeClosed(0, CHESTS).boxed().collect(Collectors.toList());
        Collections.shuffle(places, random);
        int[] loot = random.ints(CHESTS, 0, 1 + seed % 4).toArray();
        int locked = random.nextInt(CHESTS);
        IntFunction<String> plain = i -> "<property name='loot' value='" + loot[i] + "'/>";
        IntFunction<String> edited = i -> (i == locked ? "<property name='lock' value='iron'/>" : "") + plain.apply(i);
        String base = chests(i -> i, plain);
        String moved = chests(places::get, plain);
        String locking = chests(i -> i, edited);
        for (List<String> sides : List.of(List.of(moved, locking), List.of(locking, moved))) {
            assertEquals(
                    chests(places::get, edited).replaceAll("\\s", ""),
                    files.merged(base, sides.get(0), sides.get(1)).replaceAll("\\s", ""));
        }
    }

    @Test
    void objectsWhoseIdsTwoMergesHaveExchangedAreKnownByTheirContent() throws IOException {
        String exchanged = map("id='2' name='key'", "id='1' name='key'", "id='1' name='door'", "id='2' name='door'");
        assertEquals(
                edit(exchanged, "value='3'", "value='4'"),
                files.merged(BASE, exchanged, map("value='3'", "value='4'")));
    }

    @Test
    void likeLayersInDifferentGroupsBothStay() throws IOException {
        String layer = TILES.formatted(5, "Walls", "0,0,0,0");
        String merged = files.merged(
                BASE,
                map("name='Left'/>", "name='Left'>" + layer + "</group>"),
                map("name='Right'/>", "name='Right'>" + layer + "</group>"));
        assertTrue(merged.matches("(?s).*Left.*id=.5. name=.Walls.*Right.*id=.6. name=.Walls.*"), merged);
    }

    @Test
    void newGroupsThatDifferKeepTheirLikeMembers() throws IOException {
        String room = "<group id='5' name='Room'>" + TILES.formatted(6, "Floor", "1,1,1,1") + TILES + "</group></map>";
        String merged = files.merged(
                BASE,
                map("</map>", room.formatted(7, "Walls", "2,0,0,0")),
                map("</map>", room.formatted(7, "Walls", "0,0,0,3")));
        assertTrue(merged.matches("(?s)(.*Room.*Floor.*Walls){2}.*"), merged);
    }

    @Test
    void aRepaintedLayerIsNotTakenForItsNamesake() throws IOException {
        BinaryOperator<String> floors = (left, right) -> map(
                "name='Left'/>", "name='Left'>" + TILES.formatted(5, "Floor", left) + "</group>",
                "name='Right'/>", "name='Right'>" + TILES.formatted(6, "Floor", right) + "</group>");
        assertEquals(
                floors.apply("2,2,2,4", "1,1,1,3"),
                files.merged(
                        floors.apply("1,1,1,0", "1,1,1,0"),
                        floors.apply("2,2,2,0", "1,1,1,3"),
                        floors.apply("1,1,1,4", "1,1,1,0")));
    }

    @Test
    void theIdsOfWhatWaitsInAConflictAreNotGivenAgain() throws IOException {
        String[] counted = {"nextobjectid='3'", "nextobjectid='4'"};
        String ours = edit(
                without(map(counted), "<objectgroup id='2'"),
                "</map>",
                "<objectgroup id='5'><object id='3' x='9'/></objectgroup></map>");
        conflictsIn(files.merge(
                BASE, ours, edit(map(counted), LAST_OBJECT, LAST_OBJECT + "<object id='3' name='theirs'/>")));
        assertTrue(Files.readString(folder.resolve("ours.tmx")).contains("nextobjectid=\"5\""));
    }

    private static String chests(IntUnaryOperator place, IntFunction<String> properties) {
        return map(
                "nextobjectid='3'",
                "nextobjectid='9'",
                LAST_OBJECT,
                LAST_OBJECT
                        + IntStream.range(0, CHESTS)
                                .mapToObj(i ->
                                        "  <object id='%d' type='chest' x='%d' y='0'><properties>%s</properties></object>\n"
                                                .formatted(3 + i, 8 * place.applyAsInt(i), properties.apply(i)))
                                .collect(Collectors.joining()));
    }
}
