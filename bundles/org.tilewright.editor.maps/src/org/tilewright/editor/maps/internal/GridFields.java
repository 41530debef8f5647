package org.tilewright.editor.maps.internal;

import java.util.List;
import java.util.function.Supplier;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.Grid;
import org.tilewright.model.Orientation;
import org.tilewright.model.RenderOrder;
import org.tilewright.tools.internal.maps.MapLimits;

/** The rows that give a map's cells their shape, in New Map and in Map Properties. */
final class GridFields {
    private final Grid initial;
    private final Supplier<Integer> tileWidth;
    private final Supplier<Integer> tileHeight;
    private final Supplier<Orientation> orientation;
    private final Supplier<Boolean> columns;
    private final Supplier<Boolean> even;
    private final Supplier<Integer> hexSide;
    private final Supplier<Integer> skewX;
    private final Supplier<Integer> skewY;

    GridFields(Form form, Grid initial) {
        this.initial = initial;
        int most = MapLimits.TILE_SIDE;
        form.row("&Tile size:");
        tileWidth = form.whole("The tile width", initial.tileWidth(), 1, most);
        form.note("×");
        tileHeight = form.whole("The tile height", initial.tileHeight(), 1, most);
        form.note("px");

        form.row("O&rientation:");
        Supplier<Orientation> chosen = form.choice(initial.orientation());
        orientation = chosen;

        Grid.Stagger stagger = initial.stagger();
        form.row("Sta&gger:");
        even = form.choice(List.of(false, true), each -> each ? "Even" : "Odd", stagger.even());
        columns = form.choice(
                List.of(false, true), each -> each ? "columns (X axis)" : "rows (Y axis)", stagger.columns());
        form.showRowIf(() -> chosen.get() == Orientation.STAGGERED || chosen.get() == Orientation.HEXAGONAL);

        form.row("He&x side:");
        boolean hasSide = initial.orientation() == Orientation.HEXAGONAL;
        hexSide = form.whole(
                "The hexagon's side",
                hasSide ? stagger.hexSide() : Math.min(initial.tileWidth(), initial.tileHeight()) / 2,
                0,
                most);
        form.note("px");
        form.showRowIf(() -> chosen.get() == Orientation.HEXAGONAL);

        form.row("S&kew:");
        skewX = form.whole("The skew across", initial.skewX(), -most, most);
        form.note("across,");
        skewY = form.whole("The skew down", initial.skewY(), -most, most);
        form.note("px down");
        form.showRowIf(() -> chosen.get() == Orientation.OBLIQUE);
    }

    static Supplier<CellEncoding> encoding(Form form, CellEncoding initial) {
        form.row("Layer &encoding:");
        return form.choice(
                List.of(CellEncoding.values()),
                each -> switch (each) {
                    case XML -> "XML elements";
                    case CSV -> "CSV";
                    case BASE64 -> "Base64";
                    case ZLIB -> "Base64, zlib";
                    case GZIP -> "Base64, gzip";
                    case ZSTD -> "Base64, Zstandard";
                },
                initial);
    }

    /** Of the initial size. What does not apply to the orientation stays as it was. */
    Grid read(RenderOrder order) {
        Orientation chosen = orientation.get();
        Grid.Stagger stagger = switch (chosen) {
            case STAGGERED ->
                new Grid.Stagger(columns.get(), even.get(), initial.stagger().hexSide());
            case HEXAGONAL -> new Grid.Stagger(columns.get(), even.get(), hexSide.get());
            default -> initial.stagger();
        };
        if (chosen == Orientation.HEXAGONAL
                && !stagger.equals(initial.stagger())
                && stagger.hexSide() > (stagger.columns() ? tileWidth : tileHeight).get()) {
            throw new IllegalArgumentException("The hexagon's side cannot be longer than its tile");
        }
        boolean skewed = chosen == Orientation.OBLIQUE || chosen == initial.orientation();
        return new Grid(
                chosen,
                order,
                initial.width(),
                initial.height(),
                initial.infinite(),
                tileWidth.get(),
                tileHeight.get(),
                stagger,
                skewed ? skewX.get() : 0,
                skewed ? skewY.get() : 0);
    }
}
