package org.juxta.testkit.junit;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.juxta.api.describe.ImageDescriptor;
import org.juxta.api.extension.Arguments;
import org.juxta.testkit.DescriptorLaws;
import org.juxta.testkit.ExtensionLaws;
import org.osgi.annotation.versioning.ConsumerType;

/** Extend this to hold an image descriptor to its {@linkplain DescriptorLaws laws}. */
@ConsumerType
public abstract class ImageDescriptorContract {
    /** The descriptor to test. */
    protected abstract ImageDescriptor descriptor();

    /** The arguments to try. By default none, and then a few values of each parameter. */
    protected List<Arguments> arguments() {
        return ExtensionLaws.usualArguments(descriptor());
    }

    /** One test for each law. */
    @TestFactory
    public final Stream<DynamicTest> keepsTheLaws() {
        return LawTests.of(DescriptorLaws.of(descriptor(), arguments()));
    }
}
