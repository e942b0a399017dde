package org.polymine.kernels.trees;

import java.util.Arrays;

/** Sorting byte by byte, in linear time. The JDK cannot sort rows by their values without boxing them. */
public final class Radix {
    private static final int DIGITS = 1 << Byte.SIZE;
    private static final int FEWEST_FOR_RADIX = 100;

    private Radix() {}

    /** The positions of the values that are not NaN, by ascending value. Equal values keep their order. */
    public static int[] order(double[] values) {
        return values.length < FEWEST_FOR_RADIX ? orderByInsertion(values) : orderByRadix(values);
    }

    private static int[] orderByInsertion(double[] values) {
        int[] rows = new int[values.length];
        int size = 0;
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                int place = size++;
                for (; place > 0 && values[rows[place - 1]] > values[row]; place--) {
                    rows[place] = rows[place - 1];
                }
                rows[place] = row;
            }
        }
        return size == rows.length ? rows : Arrays.copyOf(rows, size);
    }

    /** Bytes in which all values agree are skipped. */
    private static int[] orderByRadix(double[] values) {
        int[] rows = new int[values.length];
        long[] keys = new long[values.length];
        int size = 0;
        long varying = 0;
        for (int row = 0; row < values.length; row++) {
            if (!Double.isNaN(values[row])) {
                long bits = Double.doubleToRawLongBits(values[row]);
                rows[size] = row;
                // These keys, read without a sign, have the order of the values.
                keys[size] = bits < 0 ? ~bits : bits ^ Long.MIN_VALUE;
                varying |= keys[size++] ^ keys[0];
            }
        }
        int[] spareRows = new int[size];
        long[] spareKeys = new long[size];
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            if (digit(varying, shift) != 0) {
                int[] next = digitStarts(keys, size, shift);
                for (int i = 0; i < size; i++) {
                    int place = next[digit(keys[i], shift)]++;
                    spareRows[place] = rows[i];
                    spareKeys[place] = keys[i];
                }
                System.arraycopy(spareRows, 0, rows, 0, size);
                System.arraycopy(spareKeys, 0, keys, 0, size);
            }
        }
        return Arrays.copyOf(rows, size);
    }

    /** Copies the first {@code size} keys into {@code sorted} in the order of one byte, keeping the order of equals. */
    static void sortByDigit(long[] keys, int size, int shift, long[] sorted) {
        int[] next = digitStarts(keys, size, shift);
        for (int i = 0; i < size; i++) {
            sorted[next[digit(keys[i], shift)]++] = keys[i];
        }
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }

    /** Where the keys with each digit start, once the first {@code size} are sorted by the byte at {@code shift}. */
    private static int[] digitStarts(long[] keys, int size, int shift) {
        int[] starts = new int[DIGITS + 1];
        for (int i = 0; i < size; i++) {
            starts[digit(keys[i], shift) + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        return starts;
    }
}
