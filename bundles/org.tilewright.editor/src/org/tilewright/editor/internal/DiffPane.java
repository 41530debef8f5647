package org.tilewright.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.tilewright.compare.internal.Diff;
import org.tilewright.editor.internal.canvas.DevicePixels;
import org.tilewright.model.TileMap;
import org.tilewright.render.internal.DiffPicture;
import org.tilewright.render.internal.Scene;

/** Two versions of a map side by side, each under a caption, with their differences marked. */
public final class DiffPane {
    private static final int DELAY_MILLIS = 60;

    private final Composite area;
    private final List<Label> captions;
    private final List<Label> pictures;
    private final Worked<Optional<DiffPicture>> drawing;
    private final List<Image> images = new ArrayList<>();
    private Supplier<Optional<Diff>> diff = Optional::empty;
    private Optional<Function<TileMap, Scene>> scenes = Optional.empty();

    public DiffPane(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(6, 2)
                .applyTo(area);
        captions = List.of(label(false), label(false));
        pictures = List.of(label(true), label(true));
        drawing = new Worked<>(area, "Drawing differences", this::display);
        Runnable redraw = Widgets.soon(area, DELAY_MILLIS, this::draw);
        pictures.get(0).addListener(SWT.Resize, event -> redraw.run());
        area.addDisposeListener(event -> images.forEach(Image::dispose));
    }

    /** It has two columns, and more rows may be added to it. */
    public Composite area() {
        return area;
    }

    public void setCaptions(String left, String right) {
        captions.get(0).setText(Widgets.literal(left));
        captions.get(1).setText(Widgets.literal(right));
        captions.forEach(caption -> caption.setToolTipText(caption.getText()));
    }

    /** Both run on a worker. The version {@code before} is on the left. Without scenes there are no pictures. */
    public void show(Supplier<Optional<Diff>> next, Optional<Function<TileMap, Scene>> itsScenes) {
        diff = next;
        scenes = itsScenes;
        draw();
    }

    private Label label(boolean fills) {
        Label label = new Label(area, SWT.CENTER);
        GridDataFactory.fillDefaults()
                .grab(true, fills)
                .hint(1, fills ? 1 : SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    private void draw() {
        Point points = pictures.get(0).getSize();
        double scale = DevicePixels.scaleOf(area);
        Point size = new Point((int) (points.x * scale), (int) (points.y * scale));
        Supplier<Optional<Diff>> asked = diff;
        Optional<Function<TileMap, Scene>> painter = scenes.filter(unused -> size.x > 1 && size.y > 1);
        drawing.start(() ->
                painter.flatMap(its -> asked.get().map(found -> DiffPicture.of(found, its, size.x, size.y))));
    }

    private void display(Optional<DiffPicture> picture) {
        List<Image> old = List.copyOf(images);
        images.clear();
        picture.stream()
                .flatMap(both -> Stream.of(both.before(), both.after()))
                .forEach(side -> images.add(DevicePixels.imageOf(side, area)));
        for (int i = 0; i < pictures.size(); i++) {
            pictures.get(i).setImage(images.isEmpty() ? null : images.get(i));
        }
        old.forEach(Image::dispose);
    }
}
