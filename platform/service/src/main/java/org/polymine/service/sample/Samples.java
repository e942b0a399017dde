package org.polymine.service.sample;

import java.util.List;
import org.polymine.api.MiningFunction;
import org.polymine.service.account.Caller;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;
import org.polymine.service.task.TaskInfo;

/** Offers synthetic tables, each with a task that is ready to run. */
public interface Samples {
    @Needs(Right.VIEWER)
    List<Sample> list(Caller caller);

    /** Creates a sample's table and task, unless they are there already, and returns the task. */
    @Needs(Right.ANALYST)
    @Audited("sample.install")
    TaskInfo install(Caller caller, @Noted String id);

    /** The same for a retail subject with two cubes. */
    @Needs(Right.ANALYST)
    @Audited("sample.install")
    SubjectInfo installSubject(Caller caller);

    record Sample(String id, String title, String description, MiningFunction function) {}
}
