package org.juxta.annotations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.juxta.annotations.symbolic.TransactionReader;
import org.juxta.api.read.SceneReader;

class TransactionReaderTest extends ReaderFixture {
    @Override
    SceneReader reader() {
        return new TransactionReader();
    }

    @Test
    void keepsRepeatedItemsAndEmptyScenes() throws IOException {
        assertThat(lines(write("t.dat", "\uFEFFa b\ta \r\n\r\n  c\r\n\r\n")))
                .containsExactly("1 | 1 a | 2 b | 3 a", "2", "3 | 1 c");
        assertThat(job.notes()).containsExactly("blank lines read as scenes without items: 1");
    }

    @Test
    void refusesWhatIsNoTransactionFile() throws IOException {
        refusal(write("t.dat", "\n")).hasMessageContaining("empty");
        refusal(write("t.dat", "a,b\nb,c\n")).hasMessageContainingAll("line 1", "blanks");
    }
}
