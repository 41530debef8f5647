package org.tilewright.tools.internal.selecting;

import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Progress;
import org.tilewright.model.Region;
import org.tilewright.model.TileMap;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.painting.Reach;

/** Selects an area of equal cells. */
@Component(service = Tool.class)
public final class MagicWand extends MatchSelect {
    public MagicWand() {
        super("wand", "Magic Wand", 420);
    }

    @Override
    Region matches(Reach reach, TileMap map, Progress progress) {
        return reach.joined(map, progress);
    }
}
