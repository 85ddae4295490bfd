package org.juxta.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.juxta.testkit.LambdaModel.BY_X;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.StoppedException;
import org.juxta.api.relation.RelationModel;
import org.juxta.api.relation.Relator;
import org.juxta.api.scene.Box;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.Shape;
import org.juxta.testkit.Proofs.Fault;

class BrokenModelsTest {
    private static List<Law> laws(RelationModel model) {
        return ModelLaws.of(model, ModelLaws.usualArguments(model));
    }

    private static List<Law> laws(Relator relator) {
        return laws(new LambdaModel(relator));
    }

    @TestFactory
    Stream<DynamicTest> eachLawCatchesItsFault() {
        AtomicInteger calls = new AtomicInteger();
        Thread own = Thread.currentThread();
        return Proofs.of(
                new Fault(
                        "has a name", laws(new LambdaModel("By X", LambdaModel.sides()::build, BY_X)), "'By X' is not"),
                new Fault(
                        "gives the same vocabulary",
                        laws(new LambdaModel(
                                "growing",
                                () -> LambdaModel.sides()
                                        .symmetric("r" + calls.incrementAndGet())
                                        .build(),
                                BY_X)),
                        "then [level"),
                new Fault(
                        "relates any two",
                        laws((a, b, frame) -> 0 / (int) Math.ceil(a.area())),
                        "ArithmeticException",
                        "BrokenModelsTest.java:"),
                new Fault(
                        "relates any two",
                        laws((a, b, frame) -> ((Box) a).width() < 0 ? 1 : 0),
                        "ClassCastException",
                        "polygon"),
                new Fault("gives only codes", laws((a, b, frame) -> a.equals(b) ? 3 : 0), "(code 3)"),
                new Fault(
                        "gives the converse",
                        laws((a, b, frame) -> a.centreX() <= b.centreX() ? 1 : 2),
                        "'1 right-of 0' must hold"),
                new Fault("gives the same answer each", laws((a, b, frame) -> calls.incrementAndGet() % 3), "it said"),
                new Fault(
                        "gives the same answers on many",
                        laws((a, b, frame) -> Thread.currentThread().equals(own) ? 0 : 1),
                        "it said '1 level 0'"),
                new Fault("relates a whole scene", laws(new OneWordOnly()), "but relateAll"),
                new Fault(
                        "has no cycle",
                        laws((a, b, frame) -> Math.floorMod((int) a.centreX() - (int) b.centreX(), 3)),
                        "objects [0, 1, 2]"),
                new Fault(
                        "has a composition",
                        laws(new LambdaModel(
                                "strict",
                                LambdaModel.sides().composition((ab, bc, ac) -> ac != 0 || ab == 0)::build,
                                BY_X)),
                        "the table forbids"));
    }

    @Test
    void aViolationIsShrunkAndItsSeedFindsItAgain() {
        Law converses =
                new Fault("gives the converse", laws((a, b, frame) -> a.centreX() <= b.centreX() ? 1 : 2)).broken();

        Violation violation = converses.check(7).orElseThrow();

        assertThat(violation.input().lines().skip(2))
                .containsExactly("  0: A box (0, 0, 0, 0)", "  1: A box (0, 0, 0, 0)");
        assertThat(converses.check(violation.seed())).contains(violation);
    }

    @Test
    void anInterruptIsNotBlamedOnTheExtension() {
        Law law = new Fault("relates any two", laws(BY_X)).broken();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> law.check(1)).isInstanceOf(StoppedException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    /** Forgets the pairs of objects after the 64th. */
    private static final class OneWordOnly implements Relator {
        @Override
        public int relate(Shape a, Shape b, Frame frame) {
            return BY_X.relate(a, b, frame);
        }

        @Override
        public void relateAll(Scene scene, short[] codes) {
            BY_X.relateAll(scene, codes);
            Arrays.fill(codes, Math.min(codes.length, 64 * 63 / 2), codes.length, (short) 0);
        }
    }
}
