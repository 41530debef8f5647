package org.tilewright.render.internal.pages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tilewright.render.PixelRect;
import org.tilewright.render.internal.SceneChange;

/** The pages of one scene at all scales, within a memory budget. Its painter's lock guards it. */
final class PagePyramid {

    /** Least recently wanted first. */
    private final Map<PageKey, Page> pages = new LinkedHashMap<>(16, 0.75f, true);

    Page page(PageKey key) {
        return pages.computeIfAbsent(key, Page::new);
    }

    /** Keeps the {@code inUse} pages that were asked for last, and the newest {@code spare} of the others. */
    void trim(int inUse, int spare) {
        Iterator<Page> oldestFirst = pages.values().iterator();
        int kept = pages.size();
        for (int candidates = kept - inUse; candidates > 0; candidates--) {
            Page page = oldestFirst.next();
            if (kept > inUse + spare || (page.picture == null && !page.building)) {
                oldestFirst.remove();
                kept--;
            }
        }
    }

    /** Marks the parts of pages that have changed, and returns how many pages those are. */
    int damage(SceneChange change) {
        int count = 0;
        for (Page page : change.isEmpty() ? List.<Page>of() : pages.values()) {
            PixelRect part = change.within(page.area, page.key.scale());
            if (part != null) {
                page.addDamage(part);
                count++;
            }
        }
        return count;
    }

    /** The built pages of one other scale: the nearest that covers all of {@code missing}, or else the one that covers most. */
    List<Page> standInsFor(Page missing) {
        Map<Double, List<Page>> byScale = new HashMap<>();
        for (Page page : pages.values()) {
            if (page.picture != null && page.area.intersects(missing.area)) {
                byScale.computeIfAbsent(page.key.scale(), unused -> new ArrayList<>())
                        .add(page);
            }
        }
        return byScale.values().stream()
                .max(Comparator.comparingDouble((List<Page> level) -> shareOf(missing, level))
                        .thenComparingDouble(
                                level -> -Math.abs(Math.log(level.get(0).key.scale() / missing.key.scale()))))
                .orElse(List.of());
    }

    /** How many of the pages that it takes to cover {@code missing} these are, from 0 to 1. */
    static double shareOf(Page missing, List<Page> standIns) {
        return standIns.isEmpty()
                ? 0
                : Math.min(
                        1,
                        standIns.size()
                                / PageWindow.over(
                                                missing.area,
                                                standIns.get(0).key.scale())
                                        .pageCount());
    }

    void clear() {
        pages.clear();
    }
}
