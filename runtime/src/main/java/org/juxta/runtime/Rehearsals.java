package org.juxta.runtime;

import java.io.StringReader;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import javax.xml.parsers.SAXParserFactory;
import org.osgi.framework.Bundle;
import org.xml.sax.InputSource;
import org.xml.sax.helpers.DefaultHandler;

/** Loads on another core what the start will soon need. A failure is ignored, since the real use will report it. */
final class Rehearsals {
    /** A bundle's header that names a class whose constructor rehearses. */
    private static final String HEADER = "Juxta-Rehearsal";

    private Rehearsals() {}

    /** Components are described in XML. */
    static void ofXml() {
        start(() -> {
            SAXParserFactory factory = SAXParserFactory.newInstance();
            factory.setNamespaceAware(true);
            factory.newSAXParser().parse(new InputSource(new StringReader("<a b='c'/>")), new DefaultHandler());
            return factory;
        });
    }

    static void of(Bundle resolved) {
        String name = resolved.getHeaders("").get(HEADER);
        if (name != null) {
            start(() -> resolved.loadClass(name).getConstructor().newInstance());
        }
    }

    private static void start(Callable<Object> rehearsal) {
        Thread thread = new Thread(new FutureTask<>(rehearsal), "juxta-rehearsal");
        thread.setDaemon(true);
        thread.start();
    }
}
