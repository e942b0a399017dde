package org.polymine.packaging;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;

/** CycloneDX 1.6, with no time or serial number, so that the same product gives the same file. */
final class BillOfMaterials {
    private static final String PRODUCT = "polymine";

    private BillOfMaterials() {}

    static String of(Collection<Library> libraries, String version) {
        ObjectNode bom = JsonNodeFactory.instance.objectNode();
        bom.put("bomFormat", "CycloneDX").put("specVersion", "1.6").put("version", 1);
        ObjectNode product = bom.putObject("metadata").putObject("component");
        product.put("type", "application")
                .put("bom-ref", PRODUCT)
                .put("name", PRODUCT)
                .put("version", version);
        license(product, "Apache-2.0");
        ArrayNode components = bom.putArray("components");
        ArrayNode needed =
                bom.putArray("dependencies").addObject().put("ref", PRODUCT).putArray("dependsOn");
        for (Library library : libraries) {
            describe(library, components.addObject());
            needed.add(library.purl());
        }
        return bom.toPrettyString();
    }

    private static void describe(Library library, ObjectNode component) {
        component.put("type", "library").put("bom-ref", library.purl()).put("purl", library.purl());
        putUnlessEmpty(component, "group", library.group());
        component.put("name", library.name());
        putUnlessEmpty(component, "version", library.version());
        putUnlessEmpty(component, "copyright", library.copyright());
        license(component, library.licence());
        if (library.sha256() != null) {
            component.putArray("hashes").addObject().put("alg", "SHA-256").put("content", library.sha256());
        }
        ArrayNode occurrences = component.putObject("evidence").putArray("occurrences");
        library.places().forEach(place -> occurrences.addObject().put("location", place));
    }

    private static void putUnlessEmpty(ObjectNode component, String key, String value) {
        if (!value.isEmpty()) {
            component.put(key, value);
        }
    }

    private static void license(ObjectNode component, String licence) {
        component
                .putArray("licenses")
                .addObject()
                .putObject("license")
                .put(licence.startsWith("LicenseRef-") ? "name" : "id", licence);
    }
}
