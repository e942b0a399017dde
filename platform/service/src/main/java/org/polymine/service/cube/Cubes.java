package org.polymine.service.cube;

import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.task.ItemGroups;

/** Defines subjects, and answers questions about their cubes from the tables as they are now. */
public interface Cubes {
    int MAX_CELLS = 500_000;

    /** By name. */
    List<SubjectInfo> subjects(Caller caller);

    SubjectInfo subject(Caller caller, String name);

    /** What is wrong with a subject's document, against the tables too. */
    List<String> check(Caller caller, String document);

    /** Refuses a document that has anything wrong, and a subject whose name is taken. */
    SubjectInfo create(Caller caller, String document);

    /** Takes the place of any subject of that name. */
    SubjectInfo save(Caller caller, String document);

    /** Its tables stay. */
    void delete(Caller caller, String subject);

    /** A subject's document as texts, lists and mappings, which forms can edit. */
    Map<String, Object> outline(Caller caller, String document);

    /** The dimensions that have two columns or more, as hierarchies for a pattern miner, by {@code SUBJECT.DIMENSION}. */
    Map<String, ItemGroups> hierarchies(Caller caller);

    CubeInfo get(Caller caller, String cube);

    CrossTable query(Caller caller, CubeQuery query);

    /** A page of a level's members: those that hold this text and have facts in the query's slice, leaving aside that level's own. */
    List<String> members(Caller caller, CubeQuery query, String level, String text, int offset, int limit);

    long countMembers(Caller caller, CubeQuery query, String level, String text);

    /** What moved a sum, a count or an average. It takes a worker for a moment, and leaves no task and no run. */
    ChangeMemo explain(Caller caller, ChangeQuery query);

    /** Writes the cross-table. The stream is left open. */
    void export(Caller caller, CubeQuery query, boolean totals, ExportFormat format, OutputStream out);

    long countFacts(Caller caller, CubeQuery query);

    /** The facts of the query's slice in stored order, each with its members. */
    Table facts(Caller caller, CubeQuery query, long offset, int limit);

    void exportFacts(Caller caller, CubeQuery query, ExportFormat format, OutputStream out);
}
