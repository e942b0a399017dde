package org.polymine.cli.home;

import org.polymine.service.project.Projects;

/** Where a command on a home goes, and the project that it works in. */
public record Place(Destination destination, String project) {
    /** The path of the REST API for one in the project. */
    String path(String inProject) {
        return project.equals(Projects.DEFAULT)
                ? inProject
                : "projects/" + HomeClient.escaped(project) + "/" + inProject;
    }
}
