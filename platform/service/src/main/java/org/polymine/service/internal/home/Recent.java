package org.polymine.service.internal.home;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Remembers the values that were asked for last. Making one holds up no other caller, so two may make the same. */
public final class Recent<K, V> {
    private final int capacity;

    /** The least recently used first. */
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

    public Recent(int capacity) {
        this.capacity = capacity;
    }

    public V get(K key, Supplier<V> make) {
        return find(key).orElseGet(() -> keep(key, make.get()));
    }

    private synchronized Optional<V> find(K key) {
        return Optional.ofNullable(values.get(key));
    }

    private synchronized V keep(K key, V value) {
        values.put(key, value);
        if (values.size() > capacity) {
            values.remove(values.keySet().iterator().next());
        }
        return value;
    }
}
