package org.polymine.service;

import java.io.IOException;
import java.nio.file.Path;

/** The service through which the holder of a home's lock brings the home up. */
public interface Homes {
    /** Creates or migrates the home as needed. It stays open until this service's bundle stops. */
    Polymine open(Settings settings);

    /** Adds to a product that is being built what new homes are copied from. */
    void writeEmptyHome(Path product) throws IOException;
}
