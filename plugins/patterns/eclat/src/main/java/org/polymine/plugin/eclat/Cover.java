package org.polymine.plugin.eclat;

/** Tells which baskets hold a member of a class. All members of one class have the same kind of cover. */
sealed interface Cover {
    /** How many of this member's baskets lack the sibling. */
    int lacking(Cover sibling);

    /**
     * The cover of this member joined with the sibling.
     *
     * @param lacking what {@link #lacking} gave for it
     * @param meanLacking the mean of that over the new class, which settles the kind of its covers
     */
    Cover join(Cover sibling, int lacking, long meanLacking);

    /** The baskets that hold the member. */
    final class Bits implements Cover {
        private final long[] words;

        Bits(int baskets) {
            this(new long[(baskets + Long.SIZE - 1) / Long.SIZE]);
        }

        private Bits(long[] words) {
            this.words = words;
        }

        void add(int basket) {
            words[basket / Long.SIZE] |= 1L << basket;
        }

        @Override
        public int lacking(Cover sibling) {
            long[] theirs = ((Bits) sibling).words;
            int lacking = 0;
            for (int word = 0; word < words.length; word++) {
                lacking += Long.bitCount(words[word] & ~theirs[word]);
            }
            return lacking;
        }

        @Override
        public Cover join(Cover sibling, int lacking, long meanLacking) {
            long[] theirs = ((Bits) sibling).words;
            // A listed basket costs about as much to compare as a word does.
            if (meanLacking < words.length) {
                return difference(theirs, lacking);
            }
            long[] both = new long[words.length];
            for (int word = 0; word < words.length; word++) {
                both[word] = words[word] & theirs[word];
            }
            return new Bits(both);
        }

        private Difference difference(long[] theirs, int lacking) {
            int[] lost = new int[lacking];
            int listed = 0;
            for (int word = 0; listed < lacking; word++) {
                for (long left = words[word] & ~theirs[word]; left != 0; left &= left - 1) {
                    lost[listed++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                }
            }
            return new Difference(lost);
        }
    }

    /** The baskets that hold the class's prefix but not the member, in ascending order. */
    final class Difference implements Cover {
        private final int[] lost;

        private Difference(int[] lost) {
            this.lost = lost;
        }

        @Override
        public int lacking(Cover sibling) {
            return lostOnlyBy(sibling, new int[0]);
        }

        @Override
        public Cover join(Cover sibling, int lacking, long meanLacking) {
            int[] further = new int[lacking];
            lostOnlyBy(sibling, further);
            return new Difference(further);
        }

        /** Counts the baskets that the sibling has lost and this member has not, and lists as many as fit. */
        private int lostOnlyBy(Cover sibling, int[] into) {
            int count = 0;
            int own = 0;
            for (int basket : ((Difference) sibling).lost) {
                while (own < lost.length && lost[own] < basket) {
                    own++;
                }
                if (own == lost.length || lost[own] != basket) {
                    if (count < into.length) {
                        into[count] = basket;
                    }
                    count++;
                }
            }
            return count;
        }
    }
}
