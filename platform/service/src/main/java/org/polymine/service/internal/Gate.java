package org.polymine.service.internal;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Caller;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.internal.account.Rights;
import org.polymine.service.internal.audit.AuditLog;
import org.polymine.service.internal.audit.Mentions;
import org.polymine.service.internal.home.Disk;
import org.polymine.service.internal.status.Calls;
import org.polymine.service.rights.Audited;
import org.polymine.service.rights.Needs;
import org.polymine.service.rights.Right;

/**
 * The one way to a use case. It holds each call to the right that the use case {@link Needs}, hands it to the service of
 * the caller's project, and records what is {@link Audited} or denied.
 */
record Gate(Rights rights, AuditLog audit, Disk disk, Calls calls) {
    /** For a service of the whole home. */
    <T> T before(Class<T> type, T service) {
        return guard(type, caller -> service, false);
    }

    /** For a service that each project has. */
    <T> T beforeEach(Class<T> type, Function<Caller, T> serviceOf) {
        return guard(type, serviceOf, true);
    }

    private <T> T guard(Class<T> type, Function<Caller, T> serviceOf, boolean ofProject) {
        for (Method useCase : type.getMethods()) {
            if (Modifier.isAbstract(useCase.getModifiers())
                    && !(useCase.isAnnotationPresent(Needs.class) && useCase.getParameterTypes()[0] == Caller.class)) {
                throw new IllegalStateException(useCase + " must take its caller first, and say what right it needs");
            }
        }
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getDeclaringClass() == Object.class) {
                        return method.getName().equals("equals")
                                ? (Object) (proxy == arguments[0])
                                : method.invoke(type);
                    }
                    return method.isDefault()
                            ? InvocationHandler.invokeDefault(proxy, method, arguments)
                            : counted(method, arguments, serviceOf, ofProject);
                }));
    }

    private @Nullable Object counted(
            Method useCase, Object[] arguments, Function<Caller, ?> serviceOf, boolean ofProject) throws Throwable {
        long start = System.nanoTime();
        Throwable failure = null;
        try {
            return pass(useCase, arguments, serviceOf, ofProject);
        } catch (Throwable thrown) {
            failure = thrown instanceof RuntimeException fault ? disk.explain(fault) : thrown;
            throw failure;
        } finally {
            calls.count(useCase.getDeclaringClass(), failure, System.nanoTime() - start);
        }
    }

    private @Nullable Object pass(Method useCase, Object[] arguments, Function<Caller, ?> serviceOf, boolean ofProject)
            throws Throwable {
        Caller caller = (Caller) arguments[0];
        Audited audited = useCase.getAnnotation(Audited.class);
        String project = ofProject && (audited == null || !audited.wholeHome()) ? caller.project() : "";
        String action = audited == null ? "access" : audited.value();
        Supplier<String> target = () -> audited == null
                ? useCase.getDeclaringClass().getSimpleName() + "." + useCase.getName()
                : Mentions.ofArguments(useCase, arguments);
        try {
            rights.require(
                    caller, requireNonNull(useCase.getAnnotation(Needs.class)).value());
        } catch (ForbiddenException denial) {
            // A page that was left open goes on asking after its sign-in has ended.
            if (rights.has(caller, Right.USER)) {
                audit.record(
                        caller,
                        project,
                        action,
                        target.get(),
                        AuditEvent.Outcome.DENIED,
                        String.valueOf(denial.getMessage()));
            }
            throw denial;
        }
        AuditLog.Work<@Nullable Object, Throwable> call = () -> {
            try {
                return useCase.invoke(serviceOf.apply(caller), arguments);
            } catch (InvocationTargetException wrapped) {
                throw requireNonNull(wrapped.getCause());
            }
        };
        return audited == null ? call.perform() : audit.during(caller, project, action, target.get(), call);
    }
}
