package org.tilewright.overlays.internal;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.Cell;
import org.tilewright.model.Layer;
import org.tilewright.model.Region;
import org.tilewright.model.TileLayer;
import org.tilewright.model.TileMap;
import org.tilewright.model.TilePoint;
import org.tilewright.model.Tileset;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Insets;
import org.tilewright.registry.Label;
import org.tilewright.registry.LineLayout;
import org.tilewright.registry.Look;
import org.tilewright.registry.Node;
import org.tilewright.registry.SizeHint;
import org.tilewright.registry.Sizes;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Tool;

/** Names the current layer, the cell under the pointer and its tile, and says why painting would do nothing. */
@Component(service = Overlay.class)
public final class StatusOverlay implements Overlay {
    private static final int WARNING = 0xFF_FFCC66;

    @Override
    public String id() {
        return "org.tilewright.status";
    }

    @Override
    public String name() {
        return "Status";
    }

    @Override
    public int order() {
        return 400;
    }

    @Override
    public Instance create(MapStage stage) {
        EditSession session = stage.session();
        Node panel = Look.panel(
                new HeadedRow(LineLayout.ROW.padded(Insets.of(10, 0)).spaced(14).aligned(0, 0.5)));
        panel.setHints(SizeHint.of(Sizes.UNSET, Sizes.preferring(Look.CONTROL_HEIGHT + 6)));
        panel.setPointerHandler(null);
        Label layer = panel.add(new Label("", TextRasterizer.Style.STRONG, Look.INK));
        Label cell = panel.add(new Label(""));
        Label tile = panel.add(new Label("", TextRasterizer.Style.BODY, Look.DIM_INK));
        Label message = panel.add(new Label("", TextRasterizer.Style.BODY, WARNING));
        Label hint = panel.add(new Label("", TextRasterizer.Style.BODY, Look.DIM_INK));
        Runnable refresh = () -> {
            Optional<TilePoint> pointer =
                    session.pointer().filter(at -> session.map().grid().area().contains(at.x(), at.y()));
            show(
                    layer,
                    session.layer().map(Layer::name).map(name -> name.isBlank() ? "Unnamed layer" : Names.brief(name)));
            show(cell, pointer.map(at -> at.x() + ", " + at.y()));
            show(hint, session.hint().or(() -> describeSelection(session)));
            show(tile, pointer.flatMap(at -> describeTile(session, at)));
            show(message, session.proposals().obstacle().or(() -> refusalOf(session)));
        };
        refresh.run();
        return new Instance(
                Place.BOTTOM_LEFT,
                panel,
                List.of(
                        session.accelerator().onChange(change -> refresh.run()),
                        session.proposals().onChange(unused -> refresh.run()),
                        session.onChoice(unused -> refresh.run()),
                        session.selection().onChange(cells -> refresh.run()),
                        session.onPointer(unused -> refresh.run())));
    }

    private static void show(Label label, Optional<String> text) {
        label.setActive(text.isPresent());
        text.ifPresent(label::setText);
    }

    /** The reason follows the layer's name, so a long name would push it out of sight. */
    private static Optional<String> refusalOf(EditSession session) {
        String name = session.layer().map(Layer::name).orElse("");
        return session.refusal().map(text -> text.replace('"' + name + '"', '"' + Names.brief(name) + '"'));
    }

    /** A selection that is out of sight would be a riddle, since nothing else can be painted. */
    private static Optional<String> describeSelection(EditSession session) {
        Region selected = session.selection().cells();
        if (selected.isEmpty()) {
            return Optional.empty();
        }
        String size = selected.bounds().width() + "×" + selected.bounds().height();
        boolean paintsOutside = !session.isOnObjects()
                && session.tool().filter(Tool::usesStamp).isPresent()
                && session.pointer()
                        .filter(at -> !selected.contains(at.x(), at.y()))
                        .isPresent();
        return Optional.of(paintsOutside ? "Outside the " + size + " selection" : size + " selected");
    }

    private static Optional<String> describeTile(EditSession session, TilePoint at) {
        return session.layer().orElse(null) instanceof TileLayer layer
                ? Optional.of(describe(session.map(), layer.cells().get(at.x(), at.y())))
                : Optional.empty();
    }

    private static String describe(TileMap map, long cell) {
        Tileset tileset = map.tileset(Cell.slot(cell));
        if (tileset == null) {
            return "empty";
        }
        String flips = ((cell & Cell.FLIP_HORIZONTAL) == 0 ? "" : "H")
                + ((cell & Cell.FLIP_VERTICAL) == 0 ? "" : "V")
                + ((cell & Cell.FLIP_DIAGONAL) == 0 ? "" : "D");
        return Names.brief(tileset.name()) + " #" + Cell.tileId(cell) + (flips.isEmpty() ? "" : " flipped " + flips);
    }
}
