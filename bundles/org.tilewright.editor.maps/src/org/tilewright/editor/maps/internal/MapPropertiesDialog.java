package org.tilewright.editor.maps.internal;

import java.util.function.Supplier;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.CellEncoding;
import org.tilewright.model.RenderOrder;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.MapEdits;
import org.tilewright.tools.internal.maps.MapProperties;

/** Map > Map Properties. */
final class MapPropertiesDialog extends PlanDialog {
    MapPropertiesDialog(Shell parent, OpenMap map) {
        super(parent, "Map Properties", map);
    }

    @Override
    Supplier<Plan> fill(Form form) {
        MapProperties now = MapProperties.of(map.session().map());
        GridFields shape = new GridFields(form, now.grid());
        form.row("Render or&der:");
        Supplier<RenderOrder> order = form.choice(now.grid().renderOrder());
        form.row("&Background:");
        Supplier<Integer> background = form.colour("The background", now.background(), 0);
        form.row("&Parallax origin (px):");
        Supplier<PixelPoint> origin =
                form.point("The parallax origin", now.parallaxOriginX(), now.parallaxOriginY(), 1);

        form.row("C&lass:");
        Text className = form.text(now.className());
        Supplier<CellEncoding> encoding = GridFields.encoding(form, now.encoding());
        return () -> new MapEdits(map.session())
                .change(new MapProperties(
                        shape.read(order.get()),
                        background.get(),
                        origin.get().x(),
                        origin.get().y(),
                        className.getText(),
                        encoding.get()));
    }
}
