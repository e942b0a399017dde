package org.polymine.service.schedule;

import java.util.List;

/** The runs of a backfill, in order, and what to know before starting it. */
public record BackfillPlan(List<Occurrence> runs, List<String> warnings) {}
