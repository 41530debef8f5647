package org.tilewright.formats.tiled.internal.read;

import org.jspecify.annotations.Nullable;
import org.tilewright.formats.ReadContext;
import org.tilewright.formats.tiled.internal.data.Habits;
import org.tilewright.formats.tiled.internal.tree.Element;
import org.tilewright.model.CustomData;
import org.tilewright.model.ExportTarget;

/** What the readers of one file share. */
record Reading(ReadContext context, Habits habits, Looks looks) {
    Reading(ReadContext context, Habits habits) {
        this(context, habits, new Looks(context::warn));
    }

    /** Of a map, layer, tileset or terrain. */
    CustomData customOf(Element owner) {
        return new CustomData(owner.get("class").text(), PropertyReader.of(owner, context::warn));
    }

    /** Of an object or a tile. */
    CustomData typedCustomOf(Element owner) {
        if (owner.get("class").isSet()) {
            habits.noteClassAttribute();
        }
        return new CustomData(
                owner.get("class").text(owner.get("type").text()), PropertyReader.of(owner, context::warn));
    }

    static @Nullable ExportTarget exportOf(Element owner) {
        Element export = owner.childOrEmpty("editorsettings").child("export");
        return export == null
                ? null
                : new ExportTarget(
                        export.get("target").link(), export.get("format").text());
    }
}
