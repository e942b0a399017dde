package org.polymine.service;

import java.nio.file.Path;
import org.polymine.service.config.Configuration;

/**
 * How a home is run.
 *
 * @param product the folder that Polymine is installed in
 * @param ownerToken the secret with which the command line acts as the home's owner
 * @param server false where a single command holds the home: it then leaves older queued runs to the server
 */
public record Settings(Path home, Path product, String ownerToken, boolean server, Configuration configuration) {
    @Override
    public String toString() {
        return "Settings for " + home;
    }
}
