package org.tilewright.documents.internal.versions;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.OpenFile;
import org.tilewright.formats.ProblemException;
import org.tilewright.model.Asset;

/** An open file as git's last commit has it. It is read again only when that has changed. One thread at a time. */
public final class LastCommit {
    private final Documents documents;
    private final OpenFile document;
    private Optional<Map.Entry<String, Asset>> known = Optional.empty();

    public LastCommit(Documents documents, OpenFile document) {
        this.documents = documents;
        this.document = document;
    }

    public Asset read() throws ProblemException {
        Path file = document.file();
        Git git = new Git(file.resolveSibling(""));
        String id = git.run("ls-tree", "HEAD", "--", "./" + file.getFileName())
                .replaceFirst("(?s)\\S+ \\S+ (\\S+)\\t.*", "$1");
        if (id.isEmpty()) {
            throw new ProblemException(file, 0, file.getFileName() + " is not in the last commit");
        }
        if (known.filter(version -> version.getKey().equals(id)).isEmpty()) {
            known = Optional.of(Map.entry(
                    id,
                    git.run(
                            out -> Copies.assetOf(documents, out, file, "the last commit"),
                            "cat-file",
                            "--filters",
                            "--path=" + file.getFileName(),
                            id)));
        }
        return known.orElseThrow().getValue();
    }
}
