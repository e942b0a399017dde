package org.polymine.service.cube;

import java.util.List;

/** A subject, as its document defines it. Its tables may not be there. */
public record SubjectInfo(String name, String description, String document, List<CubeOutline> cubes) {
    /** Its name is {@code SUBJECT.CUBE}. */
    public record CubeOutline(
            String name, String description, String facts, List<String> dimensions, List<String> measures) {}
}
