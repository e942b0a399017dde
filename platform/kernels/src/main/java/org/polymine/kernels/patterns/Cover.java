package org.polymine.kernels.patterns;

/** Tells which baskets hold a member of a class. All members of one class have the same kind of cover. */
sealed interface Cover {
    /** The weight of this member's baskets that lack the sibling, or some figure above {@code most} if it is more. */
    long lacking(Cover sibling, long most, Projection baskets);

    /**
     * The cover of this member joined with the sibling.
     *
     * @param asDifference whether the new class has difference sets, as it must if this one has
     */
    Cover join(Cover sibling, boolean asDifference);

    /** The baskets that hold the member. */
    final class Bits implements Cover {
        private final long[] words;

        Bits(long[] words) {
            this.words = words;
        }

        @Override
        public long lacking(Cover sibling, long most, Projection baskets) {
            return baskets.lacking(words, ((Bits) sibling).words, most);
        }

        @Override
        public Cover join(Cover sibling, boolean asDifference) {
            long[] theirs = ((Bits) sibling).words;
            if (asDifference) {
                return difference(theirs);
            }
            long[] both = new long[words.length];
            for (int word = 0; word < words.length; word++) {
                both[word] = words[word] & theirs[word];
            }
            return new Bits(both);
        }

        private Difference difference(long[] theirs) {
            int size = 0;
            for (int word = 0; word < words.length; word++) {
                size += Long.bitCount(words[word] & ~theirs[word]);
            }
            int[] lost = new int[size];
            int listed = 0;
            for (int word = 0; listed < size; word++) {
                for (long left = words[word] & ~theirs[word]; left != 0; left &= left - 1) {
                    lost[listed++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                }
            }
            return new Difference(lost, size);
        }
    }

    /** The baskets that hold the class's prefix but not the member, in ascending order. */
    final class Difference implements Cover {
        private final int[] lost;
        private final int size;

        private Difference(int[] lost, int size) {
            this.lost = lost;
            this.size = size;
        }

        @Override
        public long lacking(Cover sibling, long most, Projection baskets) {
            Difference theirs = (Difference) sibling;
            long lacking = 0;
            for (int i = 0, own = 0; i < theirs.size && lacking <= most; i++) {
                own = seek(own, theirs.lost[i]);
                if (own == size || lost[own] != theirs.lost[i]) {
                    lacking += baskets.rows().weight(theirs.lost[i]);
                }
            }
            return lacking;
        }

        @Override
        public Cover join(Cover sibling, boolean asDifference) {
            Difference theirs = (Difference) sibling;
            int[] further = new int[theirs.size];
            int listed = 0;
            for (int i = 0, own = 0; i < theirs.size; i++) {
                own = seek(own, theirs.lost[i]);
                if (own == size || lost[own] != theirs.lost[i]) {
                    further[listed++] = theirs.lost[i];
                }
            }
            return new Difference(further, listed);
        }

        /** The first position from the given one on whose basket is not before this one. */
        private int seek(int from, int basket) {
            int position = from;
            while (position < size && lost[position] < basket) {
                position++;
            }
            return position;
        }
    }
}
