package org.tilewright.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilewright.compare.internal.ConflictFile;
import org.tilewright.compare.internal.Diff;
import org.tilewright.compare.internal.Difference;
import org.tilewright.compare.internal.values.ValueReader;
import org.tilewright.compare.internal.values.ValueWriter;
import org.tilewright.documents.internal.journals.Journals;
import org.tilewright.documents.internal.journals.LostWork;
import org.tilewright.model.Asset;
import org.tilewright.testing.Product;
import org.tilewright.testing.Samples;

/**
 * Version 1 of the files of conflicts and of the journal, as a release wrote them. Between them they have every record and enum
 * of the model, so a change to one that would leave users' files unreadable fails here.
 */
class StoredFormatsTest {
    private static final Path STORED =
            Path.of(System.getProperty("project.root"), "tests/unit/src/test/resources/stored");

    @TempDir
    Path folder;

    @Test
    void everyStoredValueIsReadAndWrittenAlike() throws IOException {
        Path file = STORED.resolve("values-1.jsonl");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ValueReader reader = ValueReader.open(file, "values", 1);
                ValueWriter writer = new ValueWriter(out, "values", 1, STORED)) {
            for (Optional<Object> value = reader.next(); value.isPresent(); value = reader.next()) {
                writer.writeLine(value.get());
            }
        }
        assertEquals(wordsOf(Files.readString(file)), wordsOf(out.toString(StandardCharsets.UTF_8)));
    }

    @Test
    void conflictsOfVersion1CanBeTaken() throws IOException {
        Path map = new Versions(folder).write("ours.tmx", Versions.BASE);
        Files.copy(STORED.resolve("conflicts-1.jsonl"), ConflictFile.beside(map));
        ConflictFile file = ConflictFile.read(map);
        Asset taken = file.withTheirs(file.conflicts(), Samples.read(map));
        assertEquals(
                List.of("~ Layer \"Ground\": cell 0,0", "~ Object 1 \"door\", position: 8,8 -> 7,8"),
                linesOf(Samples.read(map), taken));
    }

    @Test
    void aJournalOfVersion1IsRecovered() throws IOException {
        Path map = new Versions(folder.toRealPath()).write("map.tmx", Versions.BASE);
        Path journal = Files.createDirectories(folder.resolve("journals/old"));
        Files.copy(map, journal.resolve("original"));
        Files.writeString(
                journal.resolve("log"),
                Files.readString(STORED.resolve("journal-1.jsonl"))
                        .replace("FILE", map.toString().replace("\\", "\\\\")));
        LostWork work = new Journals(new Product().documents, journal.getParent(), problem -> {})
                .lostWork()
                .get(0);
        assertEquals(
                List.of("~ Layer \"Ground\": cell 0,0", "~ Object 1 \"door\", position: 8,8 -> 7,8"),
                linesOf(Samples.read(map), work.mergedWith(Samples.read(map)).orElseThrow()));
    }

    private static List<String> linesOf(Asset before, Asset after) {
        return Diff.between(before, after).differences().stream()
                .map(Difference::toString)
                .toList();
    }

    /** Sorted, since sets have no order. Compressed cells are left out, since compressors differ. */
    private static List<String> wordsOf(String text) {
        return Stream.of(text.replaceAll("\"cells\":\\[[^\\]]*]", "").split("[,{}\\[\\]\\s]+"))
                .sorted()
                .toList();
    }
}
