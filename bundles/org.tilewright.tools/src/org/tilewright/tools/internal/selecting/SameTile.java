package org.tilewright.tools.internal.selecting;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.painting.Reach;

/** Selects all equal cells of the layer. */
@Component(service = Tool.class)
public final class SameTile extends MatchSelect {
    public SameTile() {
        super("same", "Select Same Tile", 440);
    }

    @Override
    Region matches(Reach reach, TileMap map, Progress progress) {
        return reach.equal(map, progress);
    }
}
