package org.polymine.service.rights;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Each call of this use case goes into the audit log. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Audited {
    /** The action, as {@code KIND.VERB}. */
    String value();

    /** Whether it concerns all projects, though its service is otherwise a project's. */
    boolean wholeHome() default false;
}
