package org.polymine.packaging;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Somebody else's software in the product.
 *
 * @param licence its SPDX identifier
 * @param sha256 null unless it ships as a jar of its own
 * @param places paths within the product, with "!/" before an entry of a jar
 */
record Library(
        String purl,
        String licence,
        String copyright,
        @Nullable String sha256,
        NavigableSet<String> places) {
    /** The terms are a licence, and perhaps a copyright line. */
    static Library of(String purl, List<String> terms, @Nullable String sha256) {
        return new Library(purl, terms.get(0), terms.size() > 1 ? terms.get(1) : "", sha256, new TreeSet<>());
    }

    /** A Maven group or an npm scope; empty for none. */
    String group() {
        return purl.replaceFirst("^pkg:\\w+/(?:([^/]*)/)?.*", "$1").replace("%40", "@");
    }

    String name() {
        return purl.replaceFirst(".*/([^@]*).*", "$1");
    }

    /** Empty where it is not known. */
    String version() {
        return purl.replaceFirst("[^@]*@?", "");
    }

    String title() {
        return ((group().isEmpty() ? "" : group() + "/") + name() + " " + version()).strip();
    }
}
