package org.tilewright.examples.extension;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.ActiveDocument;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;

/** Keeps a census up to date through edits and changes of map. On the UI thread. */
final class CensusText {
    private final Text text;
    private Subscription edits = () -> {};
    private @Nullable TileMap wanted;
    private boolean counting;

    CensusText(Composite parent) {
        text = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL);
    }

    void follow(ActiveDocument active) {
        Subscription switches = active.onChange(this::switchTo);
        text.addDisposeListener(event -> {
            switches.close();
            edits.close();
        });
        switchTo(active.get());
    }

    private void switchTo(Optional<MapDocument> document) {
        edits.close();
        edits = document.map(open -> open.accelerator().onChange(change -> show(change.after())))
                .orElse(() -> {});
        show(document.map(MapDocument::map).orElse(null));
    }

    /** A map never changes, so a worker can count it. One count runs at a time, and the next takes the latest map. */
    private void show(@Nullable TileMap map) {
        wanted = map;
        if (counting) {
            return;
        }
        counting = true;
        Display display = text.getDisplay();
        ForkJoinPool.commonPool().execute(() -> {
            List<String> lines = map == null ? List.of() : Census.of(map);
            display.asyncExec(() -> counted(map, lines));
        });
    }

    private void counted(@Nullable TileMap map, List<String> lines) {
        counting = false;
        if (!text.isDisposed()) {
            text.setText(String.join("\n", lines));
            if (!Objects.equals(map, wanted)) {
                show(wanted);
            }
        }
    }
}
