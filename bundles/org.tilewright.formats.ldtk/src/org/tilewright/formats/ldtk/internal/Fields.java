package org.tilewright.formats.ldtk.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tilewright.formats.ProblemException;
import org.tilewright.formats.internal.json.Json;
import org.tilewright.model.Link;
import org.tilewright.model.PropertyValue;

/**
 * Turns the fields of a level or an entity into properties. A value with parts is spread over several, such as
 * {@code path[0].cx}: Tiled before 1.12 drops lists, and many loaders drop classes. No field's name has a dot or a
 * bracket, so these cannot clash.
 *
 * @param objectIds of the level's entities, by iid
 */
record Fields(Shared shared, Map<String, Integer> objectIds) {
    private static final Pattern ARRAY = Pattern.compile("Array<(.*)>");
    private static final Pattern ENUM = Pattern.compile("(?:Local|Extern)Enum\\.(.*)");

    PropertyBag of(Json owner) throws ProblemException {
        PropertyBag bag = new PropertyBag();
        for (Json field : owner.get("fieldInstances").items()) {
            String name = Values.name(field.get("__identifier").required(), "field");
            add(bag, name, field.get("__type").string(""), field.get("__value"));
        }
        return bag;
    }

    private void add(PropertyBag bag, String name, String type, Json value) throws ProblemException {
        switch (value.type()) {
            case ARRAY -> addItems(bag, name, inside(ARRAY, type), value.items());
            case OBJECT -> addMembers(bag, name, type, value);
            case STRING -> addText(bag, name, type, value);
            case BOOLEAN -> bag.scalar(name, PropertyValue.Kind.BOOL, value.text());
            case NUMBER -> addNumber(bag, name, type, value);
            case NULL -> {}
        }
    }

    private void addItems(PropertyBag bag, String name, String type, List<Json> items) throws ProblemException {
        bag.integer(name + ".count", items.size());
        for (int i = 0; i < items.size(); i++) {
            add(bag, name + "[" + i + "]", type, items.get(i));
        }
    }

    private void addMembers(PropertyBag bag, String name, String type, Json value) throws ProblemException {
        Sheet sheet = type.equals("Tile") ? shared.definitions().sheet(value.get("tilesetUid")) : null;
        if (sheet != null) {
            bag.file(name + ".tileset", Link.to(sheet.file()));
        }
        if (type.equals("EntityRef")) {
            addReference(bag, name, value);
        }
        for (Json member : value.members()) {
            if (sheet == null || !member.key().equals("tilesetUid")) {
                add(bag, name + "." + member.key(), "", member);
            }
        }
    }

    /** Tiled's references stay within a map. One to another level names that level's map instead. */
    private void addReference(PropertyBag bag, String name, Json reference) throws ProblemException {
        Integer id = objectIds.get(reference.get("entityIid").string(""));
        Path map = shared.mapFiles().withIid(reference.get("levelIid").string(""));
        bag.scalar(name, PropertyValue.Kind.OBJECT, id == null ? "0" : id.toString());
        if (id == null && map != null) {
            bag.file(name + ".map", Link.to(map));
        }
    }

    private void addText(PropertyBag bag, String name, String type, Json value) throws ProblemException {
        if (type.equals("Color")) {
            bag.colour(name, Values.colour(value, 0));
        } else if (type.equals("FilePath") && Values.storable(value.text()).equals(value.text())) {
            bag.file(name, Values.link(value, shared.folder()));
        } else {
            bag.usersText(name, value, Values.storable(inside(ENUM, type)), shared.losses());
        }
    }

    /** Tiled's whole numbers have 32 bits. */
    private static void addNumber(PropertyBag bag, String name, String type, Json value) throws ProblemException {
        double number = value.number(0);
        if (!type.equals("Float") && number == (int) number) {
            bag.integer(name, (int) number);
        } else {
            bag.scalar(name, PropertyValue.Kind.FLOAT, value.text());
        }
    }

    private static String inside(Pattern pattern, String type) {
        Matcher matcher = pattern.matcher(type);
        return matcher.matches() ? matcher.group(1) : "";
    }
}
