package org.polymine.warehouse.read;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Counts different texts in one pass and little memory: exactly up to {@link #EXACT}, and past that to about 1%, from the
 * texts whose hash begins with enough zeros (Wegman's adaptive sampling). The order of the texts changes nothing.
 */
final class DistinctCount {
    static final int EXACT = 1 << 14;

    /** Random, so that no file can be made to crowd one slot. The count does not depend on it. */
    private static final long SPREAD = ThreadLocalRandom.current().nextLong() | 1;

    /** A slot is zero, or a hash whose lowest bit says that its text came more than once. */
    private long[] slots = new long[4];

    private int size;
    private int zeros;

    void add(Cell text, boolean repeated) {
        long hash = hash(text);
        if (Long.numberOfLeadingZeros(hash) >= zeros) {
            put(hash, repeated);
            while (size > EXACT) {
                zeros++;
                refill(slots.length);
            }
            if (size > slots.length / 4 * 3) {
                refill(2 * slots.length);
            }
        }
    }

    private static long hash(Cell text) {
        long hash = text.length();
        for (int i = text.from; i < text.to; i++) {
            hash = Long.rotateLeft((hash ^ text.chars[i]) * 0x9E3779B97F4A7C15L, 27);
        }
        hash = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
        return ((hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L & ~3L) | 2;
    }

    private void put(long hash, boolean repeated) {
        int mask = slots.length - 1;
        int slot = (int) ((hash * SPREAD) >>> 40) & mask;
        while (slots[slot] != 0 && (slots[slot] & ~1L) != hash) {
            slot = (slot + 1) & mask;
        }
        boolean seen = slots[slot] != 0;
        size += seen ? 0 : 1;
        slots[slot] = seen || repeated ? hash | 1 : hash;
    }

    private void refill(int length) {
        long[] old = slots;
        slots = new long[length];
        size = 0;
        for (long entry : old) {
            if (entry != 0 && Long.numberOfLeadingZeros(entry) >= zeros) {
                put(entry & ~1L, (entry & 1) == 1);
            }
        }
    }

    long count() {
        return (long) size << zeros;
    }

    /** Past {@link #EXACT} texts, a few repeats can go unseen. */
    boolean hasRepeats() {
        return Arrays.stream(slots).anyMatch(entry -> (entry & 1) == 1);
    }

    long bytes() {
        return 8L * slots.length;
    }
}
