package org.polymine.service.model;

import java.util.List;
import java.util.Map;
import org.polymine.service.account.Caller;
import org.polymine.service.result.ResultId;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Noted;
import org.polymine.service.rights.Right;

/** Named models. A reference is {@code NAME}, for its champion, or {@code NAME@VERSION}. */
public interface Models {
    /** By name. */
    @Needs(Right.VIEWER)
    List<ModelInfo> list(Caller caller);

    @Needs(Right.VIEWER)
    ModelInfo get(Caller caller, String name);

    /**
     * Makes a result's model a new version. A first version is the champion in any case.
     *
     * @param segments a name for each of its clusters, in order, which the version's scores then carry; or none
     */
    @Needs(Right.ANALYST)
    @Audited("model.register")
    ModelInfo register(
            Caller caller,
            @Noted ResultId result,
            @Noted("as") String name,
            @Noted("champion") boolean champion,
            List<String> segments);

    /** The result that holds it, which can be exported. */
    @Needs(Right.VIEWER)
    ResultId resultOf(Caller caller, String reference);

    /** Makes a version the champion. */
    @Needs(Right.ANALYST)
    @Audited("model.promote")
    ModelInfo promote(Caller caller, @Noted String reference);

    /** Gives the title back to the champion before this one. */
    @Needs(Right.ANALYST)
    @Audited("model.roll-back")
    ModelInfo rollBack(Caller caller, @Noted String name);

    /** Removes one version that is not the champion or, given a bare name, all. Their results stay with their runs. */
    @Needs(Right.ANALYST)
    @Audited("model.remove")
    void remove(Caller caller, @Noted String reference);

    /** A value is spelled as in a clean file, and the empty text is missing. */
    @Needs(Right.VIEWER)
    Scores score(Caller caller, String reference, List<Map<String, String>> rows, int reasons);

    /**
     * What a model says of some rows.
     *
     * @param model as {@code NAME@VERSION}
     * @param rows for each, what an apply step would add
     */
    record Scores(String model, List<Map<String, Object>> rows, List<String> warnings) {}
}
