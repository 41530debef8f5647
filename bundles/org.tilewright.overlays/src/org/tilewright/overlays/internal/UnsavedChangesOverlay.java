package org.tilewright.overlays.internal;

import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.documents.Documents;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;

/** Shows what has changed since the map was last saved. */
@Component(service = Overlay.class)
public final class UnsavedChangesOverlay implements Overlay {
    private final Documents documents;

    @Activate
    public UnsavedChangesOverlay(@Reference Documents documents) {
        this.documents = documents;
    }

    @Override
    public String id() {
        return "org.tilewright.unsavedChanges";
    }

    @Override
    public String name() {
        return "Changes Since Save";
    }

    @Override
    public int order() {
        return 140;
    }

    @Override
    public boolean isShownAtFirst() {
        return false;
    }

    @Override
    public Instance create(MapStage stage) {
        return ChangesGraphic.on(stage, documents, file -> file::saved);
    }
}
