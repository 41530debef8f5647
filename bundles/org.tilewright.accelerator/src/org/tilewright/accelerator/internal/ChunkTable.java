package org.tilewright.accelerator.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.model.Cell;

/** Values by chunk coordinates, in pages of 8x8, so that neighbours are stored and listed together. */
final class ChunkTable<V> {
    static final int PAGE_SIDE = 8;

    private static final int SHIFT = 3;
    private static final int MASK = (1 << SHIFT) - 1;
    private static final int FIRST_CAPACITY = 16;

    private final List<Page<V>> pages = new ArrayList<>();
    private @Nullable Page<V>[] slots = newSlots(FIRST_CAPACITY);
    private int size;

    int size() {
        return size;
    }

    @Nullable
    V get(int chunkX, int chunkY) {
        Page<V> page = find(chunkX >> SHIFT, chunkY >> SHIFT);
        return page == null ? null : page.values[indexOf(chunkX, chunkY)];
    }

    /** Whether any value has been added to the page that this chunk is in. */
    boolean hasPageOf(int chunkX, int chunkY) {
        return find(chunkX >> SHIFT, chunkY >> SHIFT) != null;
    }

    /** The place must be free. */
    void add(int chunkX, int chunkY, V value) {
        Page<V> page = find(chunkX >> SHIFT, chunkY >> SHIFT);
        if (page == null) {
            page = addPage(chunkX >> SHIFT, chunkY >> SHIFT);
        }
        page.values[indexOf(chunkX, chunkY)] = value;
        size++;
    }

    void forEach(Visitor<V> visitor) {
        for (Page<V> page : pages) {
            for (int index = 0; index < page.values.length; index++) {
                V value = page.values[index];
                if (value != null) {
                    visitor.visit((page.x << SHIFT) + (index & MASK), (page.y << SHIFT) + (index >> SHIFT), value);
                }
            }
        }
    }

    void clear() {
        pages.clear();
        slots = newSlots(FIRST_CAPACITY);
        size = 0;
    }

    private static int indexOf(int chunkX, int chunkY) {
        return (chunkY & MASK) << SHIFT | (chunkX & MASK);
    }

    private @Nullable Page<V> find(int x, int y) {
        return slots[slotOf(x, y)];
    }

    private Page<V> addPage(int x, int y) {
        Page<V> page = new Page<>(x, y);
        pages.add(page);
        slots[slotOf(x, y)] = page;
        if (pages.size() > slots.length / 2) {
            slots = newSlots(slots.length * 4);
            pages.forEach(each -> slots[slotOf(each.x, each.y)] = each);
        }
        return page;
    }

    private int slotOf(int x, int y) {
        int slot = Cell.hash(((long) y << 24) + x) & (slots.length - 1);
        for (Page<V> page = slots[slot]; page != null && (page.x != x || page.y != y); page = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    @SuppressWarnings("unchecked") // Arrays cannot be made generic.
    private static <V> @Nullable Page<V>[] newSlots(int capacity) {
        return (Page<V>[]) new Page<?>[capacity];
    }

    interface Visitor<V> {
        void visit(int chunkX, int chunkY, V value);
    }

    private static final class Page<V> {
        private final int x;
        private final int y;

        @SuppressWarnings("unchecked") // Arrays cannot be made generic.
        private final @Nullable V[] values = (V[]) new Object[1 << (2 * SHIFT)];

        Page(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }
}
