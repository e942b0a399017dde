package org.polymine.service.backup;

/**
 * A stored file that is missing, or not what was written.
 *
 * @param project empty for what all projects share
 * @param object what needs the file, such as "table sales, version 3"
 * @param file its path within the home
 */
public record Damage(String project, String object, String file, String problem) {
    public String sentence() {
        return "The " + object + (project.isEmpty() ? "" : ", in the project " + project + ",") + " is damaged: " + file
                + " " + problem + ".";
    }
}
