package org.polymine.kernels.linkage;

/** Groups of points that are being merged. Each is named by one of its points, and at first each point is a group. */
public interface Groups {
    /** How many are left. */
    int size();

    /** From a group to the nearest other one. */
    Join nearest(int group);

    /** Returns the one of the two names that lives on. */
    int merge(int one, int other);
}
