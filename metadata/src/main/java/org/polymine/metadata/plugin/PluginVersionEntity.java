package org.polymine.metadata.plugin;

import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.Lob;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.polymine.metadata.internal.MetadataObject;
import org.polymine.metadata.internal.ObjectGraph;

/** One jar in the plugin store. */
@Entity
@Table(name = "plugin_version")
@DiscriminatorValue("plugin_version")
class PluginVersionEntity extends MetadataObject {
    @Column(name = "algorithm_id")
    long algorithmId;

    String sha256 = "";

    String version = "";

    @Column(name = "built_in")
    boolean builtIn;

    @Lob
    @Column(name = "method_json")
    String method = "";

    @Nullable
    String author;

    @Nullable
    String licence;

    long arrival;

    long promotion;

    boolean disabled;

    boolean removed;

    @Override
    public String qualifier(ObjectGraph graph) {
        return version;
    }
}
