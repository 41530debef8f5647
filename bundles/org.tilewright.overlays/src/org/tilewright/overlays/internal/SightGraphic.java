package org.tilewright.overlays.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.tilewright.model.Subscription;
import org.tilewright.overlays.MapStage;
import org.tilewright.overlays.Overlay;
import org.tilewright.registry.Art;
import org.tilewright.registry.Bitmap;
import org.tilewright.registry.Box;
import org.tilewright.registry.Graphic;
import org.tilewright.registry.Quads;
import org.tilewright.registry.Shapes;
import org.tilewright.registry.TextRasterizer;
import org.tilewright.tools.internal.objects.Sight;

/** Draws something of the objects in the stage's picture, and again whenever that, the view or the selection changes. */
abstract class SightGraphic extends Graphic {
    private static final Art PLATE = Shapes.roundedBox(3);
    private static final int PLATE_COLOUR = 0xD8_14171B;

    final MapStage stage;
    /** Setting text is slow, so the words of the last picture are kept. */
    private Map<String, Bitmap> words = new HashMap<>();

    private Map<String, Bitmap> earlierWords = Map.of();
    private double wordsScale;

    SightGraphic(MapStage stage) {
        this.stage = stage;
    }

    abstract void draw(Sight sight, Quads quads, Pen pen);

    /** It is left alone while the map has no object layer. {@code others} make further subscriptions for a redraw. */
    final Overlay.Instance asInstance(Function<Runnable, List<Subscription>> others) {
        Runnable redraw = () -> {
            boolean wanted = stage.session().isOnObjects() || stage.scene().hasObjectLayer();
            setActive(wanted);
            if (wanted) {
                setGeometryDirty();
            }
        };
        redraw.run();
        List<Subscription> subscriptions = new ArrayList<>(others.apply(redraw));
        subscriptions.add(stage.viewport().onChange(camera -> redraw.run()));
        subscriptions.add(stage.onPicture(scene -> redraw.run()));
        subscriptions.add(stage.session().objects().onChange(ids -> redraw.run()));
        return new Overlay.Instance(Overlay.Place.MAP, this, subscriptions);
    }

    @Override
    protected final void populate(Quads quads) {
        Sight sight = stage.sightOf(stage.picture());
        earlierWords = sight.displayScale() == wordsScale ? words : Map.of();
        words = new HashMap<>();
        wordsScale = sight.displayScale();
        draw(sight, quads, new Pen(quads, sight.camera(), canvas().pixels(1)));
    }

    /** The size of a plate with this text, from 0,0. */
    final Box plateFor(String text) {
        Bitmap letters = lettersOf(text);
        return new Box(0, 0, letters.width() + canvas().pixels(8), letters.height() + canvas().pixels(2));
    }

    final void drawPlate(Quads quads, Box plate, String text, int colour) {
        Bitmap letters = lettersOf(text);
        PLATE.draw(quads, plate, wordsScale, PLATE_COLOUR);
        quads.draw(
                letters,
                plate.x() + canvas().pixels(4),
                plate.y() + canvas().pixels(1),
                letters.width(),
                letters.height(),
                colour);
    }

    private Bitmap lettersOf(String text) {
        return words.computeIfAbsent(
                text,
                unused -> Objects.requireNonNullElseGet(
                        earlierWords.get(text),
                        () -> canvas().text().rasterize(text, TextRasterizer.Style.SMALL, TextRasterizer.NO_WRAP)));
    }
}
