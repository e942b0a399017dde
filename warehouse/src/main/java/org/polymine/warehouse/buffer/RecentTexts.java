package org.polymine.warehouse.buffer;

/** Shares equal strings in constant memory. Keys such as a visitor's id come in runs, so this catches most repeats. */
public final class RecentTexts {
    private final String[] recent = new String[1 << 12];

    /** They spare a look at a string that has left the cache. */
    private final int[] hashes = new int[recent.length];

    public String share(String text) {
        if (text.length() > 256) {
            return text;
        }
        int slot = text.hashCode() & (recent.length - 1);
        if (hashes[slot] != text.hashCode() || !text.equals(recent[slot])) {
            recent[slot] = text;
            hashes[slot] = text.hashCode();
        }
        return recent[slot];
    }
}
