package org.tilewright.tools.internal.painting;

import java.util.Optional;

/** The material of one session. Fills and shapes use it or the stamp, whichever was picked or brushed with last. */
public final class MaterialChoice {
    private Optional<Material> chosen = Optional.empty();
    private boolean inUse;

    public Optional<Material> chosen() {
        return chosen;
    }

    /** Empty while the stamp counts. */
    public Optional<Material> inUse() {
        return chosen.filter(material -> inUse);
    }

    public void choose(Material material) {
        chosen = Optional.of(material);
        inUse = true;
    }

    public void setAside() {
        inUse = false;
    }

    public void followTool(String id) {
        inUse = !id.equals(StampBrush.ID)
                && (inUse
                        || chosen.filter(material -> material.toolId().equals(id))
                                .isPresent());
    }
}
