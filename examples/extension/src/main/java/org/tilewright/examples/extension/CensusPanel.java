package org.tilewright.examples.extension;

import java.net.URL;
import java.util.Objects;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.documents.ActiveDocument;
import org.tilewright.editor.Panel;

/** A view with the census of the map in front. */
@Component
public final class CensusPanel implements Panel {
    private final ActiveDocument active;

    @Activate
    public CensusPanel(@Reference ActiveDocument active) {
        this.active = active;
    }

    @Override
    public String id() {
        return "org.tilewright.examples.census";
    }

    @Override
    public String name() {
        return "Tile Census";
    }

    @Override
    public URL icon() {
        return Objects.requireNonNull(CensusPanel.class.getResource("scatter.svg"));
    }

    @Override
    public void fill(Composite parent) {
        new CensusText(parent).follow(active);
    }
}
