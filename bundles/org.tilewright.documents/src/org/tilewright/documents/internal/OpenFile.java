package org.tilewright.documents.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tilewright.accelerator.Accelerator;
import org.tilewright.formats.Problem;
import org.tilewright.formats.Source;
import org.tilewright.model.Asset;
import org.tilewright.model.Subscription;

/** A document of any kind, for what treats them all alike. Any thread. */
public interface OpenFile {
    Path file();

    Asset asset();

    /** The version that was last read or saved. */
    Asset saved();

    /** The reading that both of those descend from. */
    Original original();

    Accelerator accelerator();

    /** What was wrong with the files but did not keep this one from opening. */
    List<Problem> warnings();

    /** The listener hears after each save, on the thread that wrote it. */
    Subscription onSave(Runnable listener);

    /** Works out a change, which rules do not follow. On the owner's thread, the result makes it one undo step. */
    Runnable prepare(String name, UnaryOperator<Asset> change);

    /** The listener hears when {@link #asset} or {@link #saved} may have changed. */
    default Subscription onChange(Runnable listener) {
        List<Subscription> all = List.of(
                accelerator().onChange(change -> listener.run()),
                accelerator().history().onChange(history -> listener.run()),
                onSave(listener));
        return () -> all.forEach(Subscription::close);
    }

    /** What was read, and where it was. */
    record Original(Source source, Path file) {}
}
