package org.juxta.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;
import org.juxta.testkit.junit.Fuzzer;

class FuzzerTest {
    private static final List<String> SAMPLES = List.of("12,345");

    @Test
    void findsACrashAndShowsItsInput() {
        assertThatThrownBy(() -> Fuzzer.text(SAMPLES, text -> Integer.parseInt(text.replace(",", ""))))
                .hasMessageContainingAll("NumberFormatException", "of seed 0");
    }

    @Test
    void objectsToAMessageOfTwoLines() {
        assertThatThrownBy(() -> Fuzzer.text(SAMPLES, text -> {
                    if (!SAMPLES.contains(text)) {
                        throw new InputException("one\ntwo");
                    }
                }))
                .hasMessageContaining("not one line");
    }

    @Test
    void objectsToSamplesThatAreBadAlready() {
        assertThatThrownBy(() -> Fuzzer.text(SAMPLES, text -> {
                    throw new InputException("no");
                }))
                .hasMessageContaining("refused as it is");
    }

    @Test
    void objectsToAGreedyParser() {
        byte[][] kept = new byte[1][];
        assertThatThrownBy(() -> Fuzzer.text(SAMPLES, text -> {
                    for (int round = 0; round < 1100 && !SAMPLES.contains(text); round++) {
                        kept[0] = new byte[1 << 20];
                    }
                }))
                .hasMessageContaining("allocated more");
    }

    @Test
    void givesManyDifferentInputsAndMendsItsFiles(@TempDir Path folder) throws IOException {
        Path sample = Files.writeString(folder.resolve("sample"), "12,345");
        Set<String> seen = new HashSet<>();
        Fuzzer.files(List.of(sample), file -> seen.add(Files.readString(file, ISO_8859_1)));
        assertThat(seen).hasSizeGreaterThan(150);
        assertThat(sample).hasContent("12,345");
    }
}
