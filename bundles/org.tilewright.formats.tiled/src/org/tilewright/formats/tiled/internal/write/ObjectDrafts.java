package org.tilewright.formats.tiled.internal.write;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.formats.internal.GidTable;
import org.tilewright.formats.tiled.internal.tree.Draft;
import org.tilewright.formats.tiled.internal.tree.Spelling;
import org.tilewright.model.Cell;
import org.tilewright.model.MapObject;
import org.tilewright.model.MapObject.Trait;
import org.tilewright.model.ObjectLayer;
import org.tilewright.model.Shape;

/**
 * Drafts objects.
 *
 * @param scope tells these objects from others in the file that have the same ids
 * @param ids gives the id to write for an object's, or 0 for none
 */
record ObjectDrafts(Writing writing, GidTable gids, String scope, IntUnaryOperator ids) {

    Draft layer(ObjectLayer layer, int id) {
        Draft draft = new Draft("objectgroup").colourUnless("color", layer.colour(), 0);
        if (layer.drawnInOrder()) {
            draft.set("draworder", "index");
        }
        return LayerInfoDrafts.looking(LayerInfoDrafts.named(draft, layer.info(), id), layer.info())
                .add(writing.properties(layer.info().custom()))
                .addAll(layer.objects().stream().map(this::of));
    }

    Draft of(MapObject object) {
        MapObject.Pose pose = object.pose();
        Draft draft = new Draft("object")
                .roaming(scope + "object " + object.id())
                .unless("id", ids.applyAsInt(object.id()), 0);
        if (object.instance() != null) {
            draft.set("template", writing.spell(object.instance().template()));
        }
        if (states(object, Trait.NAME, !object.name().isEmpty())) {
            draft.set("name", object.name());
        }
        draft.unless(writing.habits().classAttribute(), object.custom().className(), "");
        if (states(object, Trait.TILE, object.tile() != Cell.EMPTY)) {
            draft.set("gid", (double) Integer.toUnsignedLong(gids.gidOf(object.tile())));
        }
        draft.set("x", pose.x()).set("y", pose.y());
        if (states(object, Trait.SIZE, pose.width() != 0)) {
            draft.set("width", pose.width());
        }
        if (states(object, Trait.SIZE, pose.height() != 0)) {
            draft.set("height", pose.height());
        }
        if (states(object, Trait.ROTATION, pose.rotation() != 0)) {
            draft.set("rotation", pose.rotation());
        }
        if (states(object, Trait.OPACITY, object.opacity() != 1)) {
            draft.set("opacity", object.opacity());
        }
        if (states(object, Trait.VISIBLE, !object.visible())) {
            draft.set("visible", object.visible());
        }
        return draft.add(writing.properties(object.custom()))
                .add(object.owns(Trait.SHAPE) ? shape(object.shape()) : null);
    }

    /** An instance states what it overrides, even with a default. Another object states what is not the default. */
    private static boolean states(MapObject object, Trait trait, boolean unusual) {
        return object.instance() == null ? unusual : object.owns(trait);
    }

    private static @Nullable Draft shape(Shape shape) {
        if (shape instanceof Shape.Outline outline) {
            return new Draft(outline.closed() ? "polygon" : "polyline").set("points", outline.vertices());
        }
        if (shape instanceof Shape.Text text) {
            return text(text);
        }
        return shape instanceof Shape.Plain plain && plain != Shape.Plain.RECTANGLE
                ? new Draft(Spelling.word(plain))
                : null;
    }

    private static Draft text(Shape.Text text) {
        Draft draft = new Draft("text")
                .unless("fontfamily", text.fontFamily(), Shape.Text.USUAL_FONT)
                .unless("pixelsize", text.pixelSize(), Shape.Text.USUAL_SIZE);
        for (Shape.TextStyle style : Shape.TextStyle.values()) {
            draft.unless(Spelling.word(style), text.styles().contains(style), style == Shape.TextStyle.KERNING);
            if (style == Shape.TextStyle.WRAP) {
                draft.colourUnless("color", text.colour(), Shape.Text.USUAL_COLOUR);
            }
        }
        return draft.unless("halign", text.across(), Shape.Across.LEFT)
                .unless("valign", text.down(), Shape.Down.TOP)
                .withText(text.text());
    }
}
