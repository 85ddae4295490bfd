package org.juxta.toolkit.files;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class FormulasTest {
    @Property(seed = "1")
    void unguardingUndoesGuarding(
            @ForAll @StringLength(max = 6) @Chars({'\'', '=', '-', ';', '1', '.', 'a'}) String text) {
        assertThat(Formulas.unguard(Formulas.guard(text))).isEqualTo(text);
    }

    @Test
    void otherApostrophesStay() {
        assertThat(Formulas.unguard("'tis o'-clock;'-5")).isEqualTo("'tis o'-clock;'-5");
        assertThat(Formulas.guard("'tis;'=x")).isEqualTo("'tis;''=x");
    }
}
