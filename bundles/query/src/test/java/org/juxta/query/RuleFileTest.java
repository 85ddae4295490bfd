package org.juxta.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.api.InputException;
import org.juxta.api.Job;
import org.juxta.api.audit.Audit;
import org.juxta.api.audit.Convention;
import org.juxta.api.pipeline.Choice;
import org.juxta.testkit.junit.Fuzzer;

class RuleFileTest {
    /** Never change this file: it stands for those that users have kept. */
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1.rules");

    @TempDir
    private Path folder;

    private static Audit check(Path file, Choice model, Job job) {
        return Worlds.AUDITS.check(AuditTest.DELIVERY, file, model, Optional.empty(), job);
    }

    private Audit check(byte[] bytes) throws IOException {
        return check(Files.write(folder.resolve("rules.txt"), bytes), Choice.DEFAULT, Worlds.job());
    }

    @Test
    void format1StillMeansWhatItDid() throws IOException {
        Audit audit = check(FORMAT_1, Choice.DEFAULT, Worlds.job());
        assertThat(audit.model()).isEqualTo("egenhofer+compass");
        assertThat(audit.conventions())
                .map(rule -> rule.broken() + " of " + rule.checked() + ": " + rule.text())
                .containsExactly(
                        "0 of 2: tie intersects person",
                        "1 of 2: tie => person",
                        "0 of 0: \"bow tie\" inside person",
                        "2 of 2: a:person, not a equals b:person",
                        "0 of 0: not cat inside person",
                        "1 of 2: split=train => person>=2",
                        "1 of 7: no duplicates");
        Audit again = check(audit.ruleFile().getBytes(UTF_8));
        assertThat(again.findings()).isEqualTo(audit.findings());
        assertThat(again.ruleFile()).isEqualTo(audit.ruleFile()).contains("@option tolerance=50", "@radius 120.5");
    }

    @Test
    void theCommandLineGoesBeforeTheFile() {
        assertThat(check(FORMAT_1, Choice.DEFAULT.with("tolerance", 0), Worlds.job())
                        .conventions()
                        .get(0)
                        .broken())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFtie within person\r\nno duplicates\r\n",
                "\uFEFF@format 1\r\rtie within person\rno duplicates",
                "# my rules, \"as agreed\n\t tie\u00A0within\tperson  # it's so\n\u00A0\nNo  Duplicates # too",
                "\u201Ctie\u201D within \u2018person\u2019\nno duplicates\n@Model: cover",
                "tie within person\nno duplicates\n\uFEFFtie within person"
            })
    void filesAsEditorsSaveThemGiveTheSameFindings(String text) throws IOException {
        assertThat(AuditTest.shown(check(text.getBytes(UTF_8))))
                .hasSize(2)
                .isEqualTo(AuditTest.shown(AuditTest.check(AuditTest.DELIVERY, "tie within person\nno duplicates")));
    }

    @Test
    void otherEncodingsAreNamed() {
        for (byte[] bytes : List.of("tie => person".getBytes(UTF_16), "vélo => person".getBytes(ISO_8859_1))) {
            assertThatThrownBy(() -> check(bytes))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("UTF-8");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tie => person;tei within person | line 2: column 1 of '>>tei<< within person': unknown label 'tei'; did you mean tie?
            tie within person.              | did you mean person?
            each tie is within a person     | expected LABEL or LABEL RELATION LABEL
            tie inside person               | unknown relation 'inside'
            tie, person                     | nothing can break 'tie, person'
            @format 2;@future x;tie > 3     | line 1: format 2 needs a newer Juxta
            @modle cover                    | unknown setting '@modle'
            @model cover;@model 9dlt        | line 2: '@model' has another value
            @radius 1,5                     | takes one value
            @option tolerance               | NAME=VALUE
            `# only a comment`              | it has no rules
            {\\rtf1\\ansi tie => person}    | save the file as plain text
            """)
    void aMistakeIsToldWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> check(lines.replace(';', '\n').getBytes(UTF_8)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("rules.txt", message);
    }

    @Test
    void aDeliveryNeedNotHaveEveryLabel() throws IOException {
        Job job = Worlds.job();
        Path file = Files.writeString(folder.resolve("rules.txt"), "helmet within person\ncar => helmet");
        assertThat(check(file, Choice.DEFAULT, job).conventions())
                .map(Convention::broken)
                .containsExactly(0L, 1L);
        assertThat(job.notes()).contains("the rules name the label helmet, which no object has");
    }

    @Test
    void damagedFilesAreCheckedOrRefused() throws IOException {
        Path saved = Files.copy(FORMAT_1, folder.resolve("saved.txt"));
        Path typed =
                Files.writeString(folder.resolve("typed.txt"), "tie within person\r\n{car, tie}\r\n*>=1 => not car");
        Fuzzer.files(List.of(saved, typed), file -> check(file, Choice.DEFAULT, Worlds.job()));
    }
}
