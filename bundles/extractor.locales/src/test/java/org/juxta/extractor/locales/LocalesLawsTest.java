package org.juxta.extractor.locales;

import org.juxta.api.extract.Extractor;
import org.juxta.testkit.junit.ExtractorContract;

class LocalesLawsTest extends ExtractorContract {
    @Override
    protected Extractor extractor() {
        return new Locales();
    }
}
