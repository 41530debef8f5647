package org.tilewright.overlays.internal;

import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.tilewright.documents.Documents;
import org.tilewright.documents.internal.versions.LastCommit;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;

/** Shows what has changed since git's last commit. */
@Component(service = Overlay.class)
public final class UncommittedChangesOverlay implements Overlay {
    private final Documents documents;

    @Activate
    public UncommittedChangesOverlay(@Reference Documents documents) {
        this.documents = documents;
    }

    @Override
    public String id() {
        return "org.tilewright.uncommittedChanges";
    }

    @Override
    public String name() {
        return "Changes Since Commit";
    }

    @Override
    public int order() {
        return 141;
    }

    @Override
    public boolean isShownAtFirst() {
        return false;
    }

    @Override
    public Instance create(MapStage stage) {
        return ChangesGraphic.on(stage, documents, file -> new LastCommit(documents, file)::read);
    }
}
