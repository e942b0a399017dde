package org.polymine.service.cube;

import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.polymine.api.Table;
import org.polymine.service.account.Caller;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;
import org.polymine.service.table.ExportFormat;
import org.polymine.service.task.ItemGroups;

/** Defines subjects, and answers questions about their cubes from the tables as they are now. */
public interface Cubes {
    int MAX_CELLS = 500_000;

    /** By name. */
    @Needs(Right.VIEWER)
    List<SubjectInfo> subjects(Caller caller);

    @Needs(Right.VIEWER)
    SubjectInfo subject(Caller caller, String name);

    /** What is wrong with a subject's document, against the tables too. */
    @Needs(Right.ANALYST)
    List<String> check(Caller caller, String document);

    /** Refuses a document that has anything wrong, and a subject whose name is taken. */
    @Needs(Right.ANALYST)
    @Audited("subject.save")
    SubjectInfo create(Caller caller, String document);

    /** Takes the place of any subject of that name. */
    @Needs(Right.ANALYST)
    @Audited("subject.save")
    SubjectInfo save(Caller caller, String document);

    /** Its tables stay. */
    @Needs(Right.ANALYST)
    @Audited("subject.delete")
    void delete(Caller caller, @Noted String subject);

    /** A subject's document as texts, lists and mappings, which forms can edit. */
    @Needs(Right.VIEWER)
    Map<String, Object> outline(Caller caller, String document);

    /** The dimensions that have two columns or more, as hierarchies for a pattern miner, by {@code SUBJECT.DIMENSION}. */
    @Needs(Right.VIEWER)
    Map<String, ItemGroups> hierarchies(Caller caller);

    @Needs(Right.VIEWER)
    CubeInfo get(Caller caller, String cube);

    @Needs(Right.VIEWER)
    CrossTable query(Caller caller, CubeQuery query);

    /** A page of a level's members: those that hold this text and have facts in the query's slice, leaving aside that level's own. */
    @Needs(Right.VIEWER)
    List<String> members(Caller caller, CubeQuery query, String level, String text, int offset, int limit);

    @Needs(Right.VIEWER)
    long countMembers(Caller caller, CubeQuery query, String level, String text);

    /** What moved a sum, a count or an average. It takes a worker for a moment, and leaves no task and no run. */
    @Needs(Right.VIEWER)
    ChangeMemo explain(Caller caller, ChangeQuery query);

    /** Writes the cross-table. The stream is left open. */
    @Needs(Right.VIEWER)
    @Audited("cube.export")
    void export(Caller caller, @Noted CubeQuery query, boolean totals, @Noted ExportFormat format, OutputStream out);

    @Needs(Right.VIEWER)
    long countFacts(Caller caller, CubeQuery query);

    /** The facts of the query's slice in stored order, each with its members. */
    @Needs(Right.VIEWER)
    Table facts(Caller caller, CubeQuery query, long offset, int limit);

    @Needs(Right.VIEWER)
    @Audited("cube.export-facts")
    void exportFacts(Caller caller, @Noted CubeQuery query, @Noted ExportFormat format, OutputStream out);
}
