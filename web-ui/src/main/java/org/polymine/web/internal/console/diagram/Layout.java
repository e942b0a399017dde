package org.polymine.web.internal.console.diagram;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.polymine.web.internal.console.draft.Outline;
import org.polymine.web.internal.console.draft.Wire;

/** Where steps stand: as the document's {@code layout} says, or else in layers from left to right. */
record Layout(Outline outline) {
    private static final String KEY = "layout";
    private static final int ACROSS = 140;
    private static final int DOWN = 120;
    private static final String COORDINATE = "-?[0-9]{1,7}";

    record Point(int x, int y) {
        Point plus(int right, int down) {
            return new Point(x + right, y + down);
        }

        boolean crowds(Point other) {
            return Math.abs(x - other.x) < ACROSS - 40 && Math.abs(y - other.y) < DOWN - 30;
        }
    }

    /** Of every step. One that the document gives no place goes to a free one near its inputs. */
    Map<String, Point> places() {
        Map<String, Point> places = new LinkedHashMap<>();
        for (String name : outline.names()) {
            List<String> written = Outline.texts(outline.section(KEY).get(name));
            if (written.size() == 2 && written.stream().allMatch(number -> number.matches(COORDINATE))) {
                places.put(name, new Point(Integer.parseInt(written.get(0)), Integer.parseInt(written.get(1))));
            }
        }
        if (places.isEmpty()) {
            return layered();
        }
        if (places.size() < outline.names().size()) {
            layered().keySet().stream()
                    .filter(name -> !places.containsKey(name))
                    .forEach(name -> places.put(name, free(afterInputs(name, places), places.values())));
        }
        return places;
    }

    private Point afterInputs(String name, Map<String, Point> places) {
        return outline.wiresInto(name).stream()
                .flatMap(wire -> Stream.ofNullable(places.get(wire.from())))
                .max(Comparator.comparingInt(Point::x))
                .map(input -> input.plus(ACROSS, 0))
                .orElseGet(() -> Collections.min(places.values(), Comparator.comparingInt(Point::x)));
    }

    private static Point free(Point wanted, Collection<Point> taken) {
        Point place = wanted;
        while (taken.stream().anyMatch(place::crowds)) {
            place = place.plus(0, DOWN);
        }
        return place;
    }

    boolean isAutomatic() {
        return outline.section(KEY).isEmpty();
    }

    void store(Map<String, Point> places) {
        places.forEach((name, place) -> {
            if (outline.has(name)) {
                outline.openSection(KEY).put(name, List.of(Integer.toString(place.x), Integer.toString(place.y)));
            }
        });
    }

    void makeAutomatic() {
        outline.document().remove(KEY);
    }

    /** Each step is level with its inputs where there is room. A wire that skips layers keeps its row free in them. */
    private Map<String, Point> layered() {
        List<Wire> wires = outline.wires();
        Map<String, Integer> layers = layers(wires);
        Map<String, List<Wire>> into = wires.stream().collect(groupingBy(Wire::to));
        Map<String, Point> places = new LinkedHashMap<>();
        Set<Point> taken = new HashSet<>();
        Map<Integer, List<String>> byLayer =
                new TreeMap<>(outline.names().stream().collect(groupingBy(layers::get)));
        ToIntFunction<String> level = name -> into.getOrDefault(name, List.of()).stream()
                .flatMap(wire -> Stream.ofNullable(places.get(wire.from())))
                .max(Comparator.comparingInt(Point::x))
                .map(Point::y)
                .orElse(Integer.MAX_VALUE);
        Map<String, Integer> reach = new HashMap<>();
        wires.forEach(wire -> reach.merge(wire.from(), layers.getOrDefault(wire.to(), 0), Math::max));
        // The step with the longest way ahead gets first pick, so that the main line runs straight.
        Map<String, Integer> ahead = new HashMap<>();
        wires.stream()
                .sorted(Comparator.comparing(wire -> -layers.getOrDefault(wire.from(), 0)))
                .forEach(wire -> ahead.merge(wire.from(), ahead.getOrDefault(wire.to(), 0) + 1, Math::max));
        Comparator<String> order = Comparator.comparingInt(level).thenComparing(name -> -ahead.getOrDefault(name, 0));
        byLayer.forEach((layer, names) -> {
            for (String name : names.stream().sorted(order).toList()) {
                int wanted = level.applyAsInt(name);
                Point place = new Point(layer * ACROSS, wanted == Integer.MAX_VALUE ? 0 : wanted);
                while (!taken.add(place)) {
                    place = place.plus(0, DOWN);
                }
                places.put(name, place);
                for (int crossed = layer + 1; crossed < reach.getOrDefault(name, 0); crossed++) {
                    taken.add(new Point(crossed * ACROSS, place.y));
                }
            }
        });
        return places;
    }

    /** One layer after all its inputs, and a step with none just before its first taker. A cycle ends with the passes. */
    private Map<String, Integer> layers(List<Wire> wires) {
        Map<String, Integer> layers = new HashMap<>();
        outline.names().forEach(name -> layers.put(name, 0));
        for (int pass = 0; pass < layers.size(); pass++) {
            for (Wire wire : wires) {
                layers.merge(
                        wire.to(), Math.min(layers.size() - 1, layers.getOrDefault(wire.from(), 0) + 1), Math::max);
            }
        }
        Map<String, Integer> firstTaker = new HashMap<>();
        wires.forEach(wire -> firstTaker.merge(wire.from(), layers.getOrDefault(wire.to(), 0), Math::min));
        firstTaker.forEach((name, taker) -> layers.replace(name, 0, Math.max(0, taker - 1)));
        return layers;
    }
}
