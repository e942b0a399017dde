package org.polymine.warehouse.read;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Numbers different texts in order of first sight, without making strings of them. A hash table with open addressing. */
final class Vocabulary {
    /** Random, so that no file can be made to collide. The numbering does not depend on it. */
    private static final long MULTIPLIER = ThreadLocalRandom.current().nextLong() | 1;

    private char[] chars = new char[16];
    private int[] starts = new int[5];
    /** Each slot has a hash in its high half and the text's number plus one in its low half, or is zero. */
    private long[] slots = new long[8];

    private int size;

    static Vocabulary of(List<String> texts) {
        Vocabulary vocabulary = new Vocabulary();
        texts.forEach(text -> vocabulary.add(Cell.of(text)));
        return vocabulary;
    }

    /** The text's number, which is {@link #size} before the call if the text is new. */
    int add(Cell text) {
        int hash = hash(text);
        int slot = slot(text, hash);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        int end = starts[size] + text.length();
        if (end > chars.length) {
            chars = Arrays.copyOf(chars, end + end / 2);
        }
        if (size + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size + 1);
        }
        System.arraycopy(text.chars, text.from, chars, starts[size], text.length());
        starts[++size] = end;
        slots[slot] = (long) hash << 32 | size;
        if (size > slots.length / 3 * 2) {
            rehash();
        }
        return size - 1;
    }

    /** The text's number, or -1. Many threads may call this once nothing more is added. */
    int find(Cell text) {
        return (int) slots[slot(text, hash(text))] - 1;
    }

    static int hash(Cell text) {
        long hash = text.length();
        for (int i = text.from; i < text.to; i++) {
            hash = Long.rotateLeft((hash + text.chars[i]) * MULTIPLIER, 29);
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    }

    private int slot(Cell text, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (; slots[slot] != 0; slot = (slot + 1) & mask) {
            int id = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> 32) == hash && holds(id, text)) {
                break;
            }
        }
        return slot;
    }

    /** For texts as short as most cells, a plain loop beats {@link Arrays#equals}. */
    private boolean holds(int id, Cell text) {
        int start = starts[id];
        int length = text.length();
        int difference = (starts[id + 1] - start) ^ length;
        for (int i = 0; i < length && difference == 0; i++) {
            difference = chars[start + i] ^ text.chars[text.from + i];
        }
        return difference == 0;
    }

    private void rehash() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }

    /** Points the view at the text of this number. */
    Cell view(int id, Cell view) {
        return view.at(chars, starts[id], starts[id + 1]);
    }

    List<String> texts() {
        Cell view = new Cell();
        return IntStream.range(0, size)
                .mapToObj(id -> view(id, view).toString())
                .toList();
    }

    int size() {
        return size;
    }

    int characters() {
        return starts[size];
    }

    long bytes() {
        return 2L * chars.length + 4L * starts.length + 8L * slots.length;
    }
}
