package org.tilewright.accelerator.internal;

import java.util.List;
import org.tilewright.model.Region;

/** Tells the user of a part of an edit that could not be done, and where on the map that is. */
public record Remark(String text, Region cells) {
    public static Region cellsOf(List<Remark> remarks) {
        return remarks.stream().map(Remark::cells).reduce(Region.EMPTY, Region::union);
    }
}
