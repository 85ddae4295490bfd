package org.juxta.testkit.junit;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.extension.Arguments;
import org.juxta.api.extract.Extractor;
import org.juxta.testkit.ExtensionLaws;
import org.juxta.testkit.ExtractorLaws;
import org.osgi.annotation.versioning.ConsumerType;

/** Extend this to hold an extractor to its {@linkplain ExtractorLaws laws}. */
@ConsumerType
public abstract class ExtractorContract {
    /** The extractor to test. */
    protected abstract Extractor extractor();

    /** The arguments to try. By default none, and then a few values of each parameter. */
    protected List<Arguments> arguments() {
        return ExtensionLaws.usualArguments(extractor());
    }

    /** One test for each law. */
    @TestFactory
    public final Stream<DynamicTest> keepsTheLaws() {
        return LawTests.of(ExtractorLaws.of(extractor(), arguments()));
    }
}
