package org.juxta.toolkit.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.juxta.api.InputException;
import org.juxta.api.query.Clause;
import org.juxta.api.query.Query;
import org.juxta.api.query.Query.Role;

class ParserTest {
    @Test
    void absentObjectsComeLastAndBelongToTheirClause() {
        Query query = Parser.parse(" not hat on a, a:man => not hat, age=-1..2.5, *>=3 # why");
        assertThat(query.text()).isEqualTo("not hat on a, a:man => not hat, age=-1..2.5, *>=3");
        assertThat(query.objects())
                .containsExactly(
                        new Role("a", "man", false), new Role("hat", "hat", true), new Role("hat", "hat", true));
        assertThat(query.clauses())
                .containsExactly(
                        new Clause.Related(true, 1, "on", 0),
                        new Clause.Lone(false, 0),
                        new Clause.Lone(true, 2),
                        new Clause.Described(false, "age", "-1..2.5", true),
                        new Clause.AtLeast(false, Optional.empty(), 3));
        assertThat(query.premises()).isEqualTo(2);
    }

    @Property(seed = "1", tries = 300)
    void anyTextComesBackAsTheWordItWas(@ForAll String text) {
        String word = Notation.word(text);
        Query query = Parser.parse(Notation.bag(List.of(word, word + "=" + word)));
        assertThat(query.objects()).containsExactly(new Role(text, text, false));
        assertThat(query.clauses().get(1)).isEqualTo(new Clause.Described(false, text, text, false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                        | column 1 of '>><<': expected a label
            car,                      | column 5 of 'car,>><<': expected a label
            tie within                | column 1 of '>>tie within<<': expected LABEL or LABEL RELATION LABEL
            dining table around cup   | double quotes around a label with blanks
            "dining table around cup  | column 1 of '>>"<<dining table around cup': this quote is never closed
            "a\\b"                    | write a backslash twice
            car left-of car           | column 13 of 'car left-of >>car<<': this is the same object
            car, not car              | write not other:car
            a:car, a:dog              | >>a:dog<<': this name is taken by a car
            not not car               | not stands once
            tie not within            | not stands once
            a => b => c               | a rule has one arrow
            {{car}}                   | column 2
            {car                      | expected a comma or }
            {car} => dog              | nothing can follow a bag
            {a:car}                   | it has no names
            {not car}                 | a bag holds
            (car)                     | this sign has no meaning
            * within person           | only in *>=N and in a template
            car>=1e9                  | expected a whole number
            age=5..4                  | the lower end
            """)
    void aMistakeIsShownWhereItIs(String text, String message) {
        assertThatThrownBy(() -> Parser.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void limitsAreStated() {
        assertThatThrownBy(() -> Parser.parse("x".repeat(10_001))).hasMessageContaining("10,000 characters");
        String many = IntStream.rangeClosed(0, 500).mapToObj(Integer::toString).collect(Collectors.joining(","));
        assertThatThrownBy(() -> Parser.parse(many)).hasMessageContaining("500 objects");
    }

    @Test
    void eachBareWildcardIsAnObjectOfItsOwn() {
        assertThat(Parser.template("* * *, a:* on a2:car", Glossary.OPEN).objects())
                .map(Role::label)
                .containsExactly(Parser.ANY, Parser.ANY, Parser.ANY, "car");
    }
}
