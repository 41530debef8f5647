package org.tilewright.rules.internal.terrain;

import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.accelerator.Transaction;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Gesture;
import org.tilewright.tools.Preview;
import org.tilewright.tools.Stamp;
import org.tilewright.tools.Tool;
import org.tilewright.tools.internal.BuiltInTool;
import org.tilewright.tools.internal.stamps.ValueStamps;

/** Paints a terrain at the nearest side or corner, or with a larger brush or Ctrl on whole cells. */
@Component(service = Tool.class)
public final class TerrainBrush extends BuiltInTool {
    static final String ID = "org.tilewright.terrain";

    private static final String STEP = "Paint Terrain";

    public TerrainBrush() {
        super("terrain", "Terrain Brush", 110);
    }

    /** The one that was picked last, if the map still has it. */
    public static Optional<Terrain> terrainOf(EditSession session) {
        return session.materials()
                .chosen()
                .filter(Terrain.class::isInstance)
                .map(Terrain.class::cast)
                .filter(terrain -> terrain.setIn(session.map()).isPresent());
    }

    @Override
    public boolean usesStamp() {
        return false;
    }

    @Override
    public boolean followsPixels() {
        return true;
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return super.refusal(session)
                .or(() -> Optional.of("Pick a terrain in the Terrains view")
                        .filter(text -> terrainOf(session).isEmpty()))
                .or(() -> session.layer().flatMap(ValueStamps::refusalOfArt));
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return terrainOf(session)
                .map(terrain -> terrain.nameIn(terrain.setIn(session.map()).orElseThrow()) + ". Ctrl: whole cells");
    }

    @Override
    public Preview preview(EditSession session, TilePoint cell) {
        return terrainOf(session)
                .map(terrain -> new TerrainPen(session, terrain).previewAt(cell))
                .orElse(Preview.NONE);
    }

    @Override
    public Optional<Gesture> press(EditSession session, TilePoint cell) {
        return terrainOf(session)
                .filter(terrain -> !session.proposals().isBusy())
                .map(terrain -> new TerrainStroke(session, new TerrainPen(session, terrain), cell));
    }

    @Override
    public Optional<Gesture> pressSecondary(EditSession session, TilePoint cell) {
        TerrainPen.pick(session, cell, terrainOf(session)).ifPresent(session::selectMaterial);
        return Optional.empty();
    }

    private static final class TerrainStroke implements Gesture {
        private final EditSession session;
        private final TerrainPen pen;
        private PixelPoint last;

        TerrainStroke(EditSession session, TerrainPen pen, TilePoint start) {
            this.session = session;
            this.pen = pen;
            last = pen.pixelIn(start);
            Transaction first = pen.draw(STEP, last, last);
            session.accelerator().history().beginGroup(STEP);
            first.commit();
        }

        @Override
        public boolean followsPixels() {
            return true;
        }

        @Override
        public void drag(TilePoint cell) {
            PixelPoint next = pen.pixelIn(cell);
            if (!next.equals(last)) {
                pen.draw(STEP, last, next).commit();
            }
            last = next;
        }

        @Override
        public void finish(boolean released) {
            session.accelerator().history().endGroup();
        }

        @Override
        public Preview preview(TilePoint cell) {
            return Preview.of(
                    Preview.Effect.PAINT, session.brush().at(session.map().grid(), cell), Stamp.NONE);
        }
    }
}
