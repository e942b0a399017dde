package org.polymine.service.internal.result;

import org.polymine.api.Dataset;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.service.result.PartQuery;

/** One part of a stored result, ready for queries. */
public interface PartRows {

    Schema schema();

    long count(PartQuery query);

    Table page(PartQuery query, long offset, int limit);

    Dataset all(PartQuery query);
}
