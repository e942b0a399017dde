package org.polymine.plugin.prefixspan;

/** A rule's confidence, as an exact fraction. */
record Confidence(int count, int before) implements Comparable<Confidence> {
    static final Confidence NONE = new Confidence(0, 1);

    @Override
    public int compareTo(Confidence other) {
        return Long.compare((long) count * other.before, (long) other.count * before);
    }
}
