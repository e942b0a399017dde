package org.polymine.service.backup;

import java.util.List;

/** How many files were read, and which of them are not sound. */
public record HomeCheck(int files, List<Damage> damage) {}
