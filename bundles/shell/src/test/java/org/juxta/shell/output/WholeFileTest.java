package org.juxta.shell.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.juxta.api.InputException;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesTheEarlierFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("rules.csv"), "earlier");

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write('x');
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");

        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("rules.csv");
    }

    @Test
    void replacingKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("private.csv"), "earlier");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);

        WholeFile.write(link, out -> out.write('x'));

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("x");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aBadPlaceIsTheUsersToMend() {
        assertThatThrownBy(() -> WholeFile.write(folder, out -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is a folder");
        assertThatThrownBy(() -> WholeFile.write(folder.resolve("no/file"), out -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("folder does not exist");
    }
}
