package org.juxta.itests.swap;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a Felix of its own. */
@Timeout(180)
abstract class WorkbenchTest {
    Workbench bench;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        bench = new Workbench(folder);
    }

    @AfterEach
    void stop() throws Exception {
        bench.close();
    }

    /** The relations of the loaded collection under a model. */
    String relations(String model) throws Exception {
        return bench.shell("relate street --format csv --model " + model);
    }
}
