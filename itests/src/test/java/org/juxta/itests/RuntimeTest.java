package org.juxta.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

class RuntimeTest {
    @Test
    void everyBundleOfJuxtaStartsWithoutForbiddenHeaders(@TempDir Path plugins) throws Exception {
        try (LiveRuntime runtime = new LiveRuntime(plugins)) {
            List<Bundle> own = Stream.of(runtime.context().getBundles())
                    .filter(bundle -> bundle.getSymbolicName().startsWith("org.juxta."))
                    .toList();

            assertThat(own).isNotEmpty().allSatisfy(bundle -> {
                assertThat(bundle.getState()).as(bundle.getSymbolicName()).isEqualTo(Bundle.ACTIVE);
                assertThat(Collections.list(bundle.getHeaders().keys()))
                        .doesNotContain(
                                Constants.REQUIRE_BUNDLE, Constants.DYNAMICIMPORT_PACKAGE, Constants.BUNDLE_ACTIVATOR);
                assertThat(String.valueOf(bundle.getHeaders().get(Constants.IMPORT_PACKAGE)))
                        .doesNotContain("jspecify");
            });
        }
    }
}
