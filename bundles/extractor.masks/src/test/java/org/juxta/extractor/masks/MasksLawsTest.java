package org.juxta.extractor.masks;

import org.juxta.api.extract.Extractor;
import org.juxta.testkit.junit.ExtractorContract;

class MasksLawsTest extends ExtractorContract {
    @Override
    protected Extractor extractor() {
        return new Masks();
    }
}
