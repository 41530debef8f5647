package org.tilewright.render;

import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The pages of one map at all levels, within a memory budget. Its painter's lock guards it. */
final class PagePyramid {
    /** 64 MiB of pages are kept beyond those that the view needs. */
    private static final int SPARE_PAGES = 256;
    /** How many levels down to look for finer pages that can stand in. */
    private static final int STAND_IN_DEPTH = 3;

    /** Least recently used first. */
    private final Map<PageKey, Page> pages = new LinkedHashMap<>(16, 0.75f, true);

    Page page(PageKey key) {
        return pages.computeIfAbsent(key, Page::new);
    }

    /** Drops the oldest pages, but never the {@code inUse} that were asked for last. */
    void trim(int inUse) {
        Iterator<Page> oldestFirst = pages.values().iterator();
        int kept = pages.size();
        for (int candidates = kept - inUse; candidates > 0; candidates--) {
            Page page = oldestFirst.next();
            if (kept > inUse + SPARE_PAGES || (page.bitmap == null && !page.building)) {
                oldestFirst.remove();
                kept--;
            }
        }
    }

    /** Marks the parts of pages that look different in {@code after}. */
    void damage(Scene before, Scene after) {
        if (!after.differsOnlyInCells(before)) {
            pages.values().forEach(page -> page.addDamage(page.area));
            return;
        }
        PixelRect everything = after.changeWithin(PixelRect.EVERYWHERE, before);
        for (Page page : pages.values()) {
            PixelRect change = everything != null && everything.intersects(page.area)
                    ? after.changeWithin(page.area, before)
                    : null;
            if (change != null) {
                page.addDamage(change);
            }
        }
    }

    /** Adds the nearest coarser page that is ready, or else finer ones. */
    void collectStandIns(PageKey missing, Collection<Page> standIns) {
        for (PageKey key = missing.parent(); key.level() <= PageKey.MAX_LEVEL; key = key.parent()) {
            if (addIfReady(key, standIns)) {
                return;
            }
        }
        collectFiner(missing, STAND_IN_DEPTH, standIns);
    }

    void clear() {
        pages.clear();
    }

    private void collectFiner(PageKey key, int depth, Collection<Page> standIns) {
        for (int quarter = 0; quarter < 4 && depth > 0 && key.level() > 0; quarter++) {
            if (!addIfReady(key.child(quarter), standIns)) {
                collectFiner(key.child(quarter), depth - 1, standIns);
            }
        }
    }

    private boolean addIfReady(PageKey key, Collection<Page> standIns) {
        Page page = pages.get(key);
        if (page == null || page.bitmap == null) {
            return false;
        }
        standIns.add(page);
        return true;
    }
}
