package org.tilewright.examples.extension;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tilewright.documents.ActiveDocument;
import org.tilewright.documents.MapDocument;
import org.tilewright.model.Subscription;
import org.tilewright.model.TileMap;

/** The census of the map in front, kept up to date. */
public final class CensusView extends ViewPart {
    private Subscription edits = () -> {};
    private @Nullable Text text;
    private @Nullable TileMap wanted;
    private boolean counting;

    @Override
    public void createPartControl(Composite parent) {
        text = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.V_SCROLL);
        ActiveDocument active = getSite().getService(ActiveDocument.class);
        Subscription switches = active.onChange(this::follow);
        text.addDisposeListener(event -> {
            switches.close();
            edits.close();
            text = null;
        });
        follow(active.get());
    }

    @Override
    public void setFocus() {
        if (text != null) {
            text.setFocus();
        }
    }

    private void follow(Optional<MapDocument> document) {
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
        Display display = getSite().getShell().getDisplay();
        ForkJoinPool.commonPool().execute(() -> {
            List<String> lines = map == null ? List.of() : Census.of(map);
            display.asyncExec(() -> counted(map, lines));
        });
    }

    private void counted(@Nullable TileMap map, List<String> lines) {
        counting = false;
        if (text != null) {
            text.setText(String.join("\n", lines));
            if (!Objects.equals(map, wanted)) {
                show(wanted);
            }
        }
    }
}
