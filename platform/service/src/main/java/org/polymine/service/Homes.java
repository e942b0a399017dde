package org.polymine.service;

/** The service through which the holder of a home's lock brings the home up. */
public interface Homes {
    /** Creates or migrates the home as needed. It stays open until this service's bundle stops. */
    Polymine open(Settings settings);
}
