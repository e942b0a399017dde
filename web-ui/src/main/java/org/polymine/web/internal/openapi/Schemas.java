package org.polymine.web.internal.openapi;

import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.core.jackson.TypeNameResolver;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.NumberSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.Json;

/** Brings Swagger's schemas into line with what {@link Json} writes: its enums, its nulls and its infinite numbers. */
final class Schemas {
    private final Map<String, Class<?>> classes = new TreeMap<>();
    private final Javadoc javadoc;

    Schemas(Javadoc javadoc) {
        this.javadoc = javadoc;
    }

    ModelConverter converter() {
        return new ModelResolver(Json.MAPPER.copy(), new Names()) {
            @Override
            public Schema<?> resolve(
                    io.swagger.v3.core.converter.AnnotatedType type,
                    ModelConverterContext context,
                    Iterator<ModelConverter> next) {
                Class<?> raw = Json.MAPPER.constructType(type.getType()).getRawClass();
                if (raw.isEnum()) {
                    return new StringSchema()
                            ._enum(Stream.of(raw.getEnumConstants())
                                    .map(value -> Json.MAPPER.convertValue(value, String.class))
                                    .toList());
                }
                return raw == ZoneId.class ? new StringSchema() : super.resolve(type, context, next);
            }
        };
    }

    /** A nested record is named after its outer class too, since several are called Line or Version. */
    private final class Names extends TypeNameResolver {
        @Override
        protected String getNameOfClass(Class<?> type) {
            String outer = type.isMemberClass()
                    ? type.getEnclosingClass().getSimpleName().replaceFirst("^Bodies$|Resource$", "")
                    : "";
            String name = outer + type.getSimpleName();
            Class<?> other = classes.putIfAbsent(name, type);
            if (other != null && other != type) {
                name = type.getPackageName().replaceFirst(".*\\.", "") + "." + name;
                classes.put(name, type);
            }
            return name;
        }
    }

    /** An answer has every key. A request, whose schemas are named, may leave out those that are null or false. */
    void complete(Components components, Set<String> requests) {
        classes.forEach((name, type) -> {
            Schema<?> schema = components.getSchemas().get(name);
            if (schema != null && type.isRecord() && schema.getProperties() != null) {
                complete(schema, type, requests.contains(name));
            }
        });
    }

    private void complete(Schema<?> schema, Class<?> record, boolean request) {
        Javadoc.Comment comment = javadoc.of(record);
        schema.setDescription(comment.whole());
        for (RecordComponent component : record.getRecordComponents()) {
            Schema<?> property = schema.getProperties().get(component.getName());
            if (property != null) {
                Schema<?> exact = exact(property, component.getAnnotatedType());
                exact.setDescription(comment.tags().get(component.getName()));
                schema.addProperty(component.getName(), exact);
                if (!request || !(component.getType().isPrimitive() || isNullable(component.getAnnotatedType()))) {
                    schema.addRequiredItem(component.getName());
                }
            }
        }
    }

    private static boolean isNullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }

    /** Makes new schemas, since Swagger shares one among all uses of a type. */
    static Schema<?> exact(Schema<?> found, AnnotatedType type) {
        Schema<Object> schema = new Schema<>();
        if (type.getType() == Number.class || type.getType() == Double.class) {
            schema.addAnyOfItem(new NumberSchema().nullable(isNullable(type) ? true : null))
                    .addAnyOfItem(new StringSchema()._enum(List.of("Infinity", "-Infinity", "NaN")));
        } else if (type.getType() == Object.class) {
            return schema.nullable(true);
        } else if (found.get$ref() != null) {
            Schema<?> reference = new Schema<>().$ref(found.get$ref());
            if (!isNullable(type)) {
                return reference;
            }
            schema.addAllOfItem(reference);
        } else {
            schema.type(found.getType()).format(found.getFormat());
            if (found.getEnum() != null) {
                List<@Nullable Object> values = new ArrayList<>(found.getEnum());
                if (isNullable(type)) {
                    values.add(null);
                }
                schema.setEnum(values);
            }
            schema.setItems(found.getItems() == null ? null : exactPart(found.getItems(), type));
            schema.setAdditionalProperties(
                    found.getAdditionalProperties() instanceof Schema<?> values ? exactPart(values, type) : null);
        }
        return schema.nullable(isNullable(type) ? true : null);
    }

    /** A list's elements, or a map's values. */
    private static Schema<?> exactPart(Schema<?> found, AnnotatedType whole) {
        if (whole instanceof AnnotatedParameterizedType generic) {
            AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
            return exact(found, arguments[arguments.length - 1]);
        }
        return found;
    }
}
