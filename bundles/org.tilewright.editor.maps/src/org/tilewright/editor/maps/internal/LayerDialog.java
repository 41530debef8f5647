package org.tilewright.editor.maps.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tilewright.editor.internal.OpenMap;
import org.tilewright.model.BlendMode;
import org.tilewright.model.CustomData;
import org.tilewright.model.ImageLayer;
import org.tilewright.model.ImageSource;
import org.tilewright.model.Layer;
import org.tilewright.model.LayerInfo;
import org.tilewright.model.Link;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.Plan;
import org.tilewright.tools.internal.maps.Entries;
import org.tilewright.tools.internal.maps.LayerEdits;
import org.tilewright.tools.internal.maps.LayerProperties;

/** Layer > Layer Properties. It shows the current layer, and what is changed goes to all selected layers. */
final class LayerDialog extends PlanDialog {
    private final Layer layer;

    LayerDialog(Shell parent, OpenMap map) {
        super(parent, "Layer Properties", map);
        layer = map.session().map().layer(map.session().layer().orElseThrow().id());
    }

    @Override
    Supplier<Plan> fill(Form form) {
        LayerInfo now = layer.info();
        form.row("&Name:");
        Text name = form.text(now.name());
        Supplier<Layer> content = layer instanceof ImageLayer image ? imageRows(form, image) : () -> layer;
        form.row("C&lass:");
        Text className = form.text(now.custom().className());
        form.row("Opacit&y:");
        double percent = Entries.percentOf(now.opacity());
        Supplier<Double> opacity = form.decimal("The opacity", percent, 0, 100, 5);
        form.note("%");
        form.row("&Tint:");
        Supplier<Integer> tint = form.colour("The tint", now.tint(), LayerInfo.NO_TINT);
        form.row("Blend &mode:");
        Supplier<BlendMode> blend = form.choice(now.blend());
        form.row("O&ffset (px):");
        Supplier<PixelPoint> offset = form.point("The offset", now.offsetX(), now.offsetY(), 1);

        form.row("&Parallax:");
        Supplier<PixelPoint> parallax = form.point("The parallax", now.parallaxX(), now.parallaxY(), 0.1);
        int count = map.session().layers().selected().size();
        if (count > 1) {
            form.row("");
            form.note("Changes go to all " + count + " selected layers.");
        }
        return () -> {
            double share = opacity.get() == percent ? now.opacity() : Entries.shareOf(opacity.get());
            LayerInfo info = new LayerInfo(
                    now.id(),
                    name.getText(),
                    now.visible(),
                    now.locked(),
                    share,
                    tint.get(),
                    offset.get().x(),
                    offset.get().y(),
                    parallax.get().x(),
                    parallax.get().y(),
                    blend.get(),
                    new CustomData(className.getText(), now.custom().properties()));
            return new LayerEdits(map.session())
                    .change(new LayerProperties(layer, content.get().withInfo(info)));
        };
    }

    private Supplier<Layer> imageRows(Form form, ImageLayer image) {
        Path folder = map.document().file().resolveSibling("");
        form.row("&Image:");
        Text path = form.text(LayerProperties.imagePathOf(image, folder));
        path.setMessage(
                image.image() != null && image.image().image() instanceof ImageSource.Embedded
                        ? "Embedded in the map"
                        : "None");
        form.button("&Browse…", () -> {
            FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.SHEET);
            dialog.setText("Image for the Layer");
            dialog.setFilterPath(folder.toString());
            Optional.ofNullable(dialog.open())
                    .ifPresent(file ->
                            path.setText(Link.to(Path.of(file)).seenFrom(folder).text()));
        });
        form.row("Repeat:");
        Button across = form.check("&Across", image.repeatsX());
        Button down = form.check("&Down", image.repeatsY());
        return () -> new ImageLayer(
                image.info(),
                LayerProperties.imageAt(path.getText(), image, folder),
                across.getSelection(),
                down.getSelection());
    }
}
