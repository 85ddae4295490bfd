package org.juxta.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes records as JSON that can stand in a script element. Empty optionals and infinite numbers are left out. */
final class Json {
    private final JsonGenerator out;
    private final Map<Class<?>, RecordComponent[]> components = new HashMap<>();

    private Json(JsonGenerator out) {
        this.out = out;
    }

    static String of(Record value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            new Json(out).write(value);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        // Without this sign, no text can end the element or open a comment in it.
        return text.toString().replace("<", "\\u003c");
    }

    private void write(Object value) throws IOException, ReflectiveOperationException {
        if (value instanceof Record fields) {
            out.writeStartObject();
            for (RecordComponent component :
                    components.computeIfAbsent(fields.getClass(), Class::getRecordComponents)) {
                field(component.getName(), component.getAccessor().invoke(fields));
            }
            out.writeEndObject();
        } else if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                field(entry.getKey().toString(), entry.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(item);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value);
        }
    }

    private void field(String name, Object value) throws IOException, ReflectiveOperationException {
        if (value instanceof Optional<?> optional) {
            if (optional.isPresent()) {
                field(name, optional.get());
            }
        } else if (!(value instanceof Double number) || Double.isFinite(number)) {
            out.writeFieldName(name);
            write(value);
        }
    }
}
