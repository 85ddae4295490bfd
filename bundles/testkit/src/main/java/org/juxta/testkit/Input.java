package org.juxta.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a law is tried on. Its {@code toString} is shown to the extension's author. */
interface Input<T> {
    /** Inputs that are one step simpler, the boldest steps first. No chain of such steps is endless. */
    Stream<T> smaller();

    /** A list without one half of it, without one quarter, and so on down to single elements. */
    static <E> Stream<List<E>> shorter(List<E> list) {
        return IntStream.iterate((list.size() + 1) / 2, length -> length > 0, length -> length / 2)
                .boxed()
                .flatMap(length -> IntStream.iterate(0, from -> from < list.size(), from -> from + length)
                        .mapToObj(from -> {
                            List<E> rest = new ArrayList<>(list);
                            rest.subList(from, Math.min(from + length, list.size()))
                                    .clear();
                            return rest;
                        }));
    }

    /** A list with one element at a time replaced by each of its variants. */
    static <E> Stream<List<E>> varied(List<E> list, Function<E, Stream<E>> variants) {
        return IntStream.range(0, list.size())
                .boxed()
                .flatMap(at -> variants.apply(list.get(at)).map(variant -> {
                    List<E> changed = new ArrayList<>(list);
                    changed.set(at, variant);
                    return changed;
                }));
    }

    static <E> E anyOf(List<E> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
