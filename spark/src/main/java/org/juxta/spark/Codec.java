package org.juxta.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.juxta.api.InputException;
import org.juxta.api.cluster.Errand;
import org.juxta.api.extension.Arguments;
import org.juxta.spark.files.HadoopFiles;
import org.osgi.framework.Bundle;

/** Errands and their items as bytes. Spark never sees their classes, which belong to bundles. */
final class Codec {
    private final HadoopFiles files;
    private final UnaryOperator<Arguments> portable;
    private final List<Bundle> bundles;

    /** On the driver, whatever comes back is known to the bundle of an errand. */
    private final Set<ClassLoader> senders = ConcurrentHashMap.newKeySet();

    private record Maybe(@Nullable Object value) implements Serializable {}

    private record PathName(String name) implements Serializable {}

    private Codec(HadoopFiles files, UnaryOperator<Arguments> portable, List<Bundle> bundles) {
        this.files = files;
        this.portable = portable;
        this.bundles = bundles;
    }

    static Codec ofDriver(HadoopFiles files, UnaryOperator<Arguments> portable) {
        return new Codec(files, portable, List.of());
    }

    static Codec ofExecutor(HadoopFiles files, List<Bundle> bundles) {
        return new Codec(files, UnaryOperator.identity(), bundles);
    }

    byte[] encode(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new Encoder(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // A spread holds what its errand's type says.
    <T> T decode(byte[] bytes) {
        try (ObjectInputStream in = new Decoder(new ByteArrayInputStream(bytes))) {
            return (T) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private final class Encoder extends ObjectOutputStream {
        Encoder(OutputStream out) throws IOException {
            super(out);
            enableReplaceObject(true);
        }

        @Override
        protected void annotateClass(Class<?> type) {
            if (Errand.class.isAssignableFrom(type)) {
                senders.add(type.getClassLoader());
            }
        }

        @Override
        protected Object replaceObject(Object value) {
            if (value instanceof Optional<?> optional) {
                return new Maybe(optional.orElse(null));
            }
            if (value instanceof Path path) {
                return new PathName(path.toAbsolutePath().toString());
            }
            return value instanceof Arguments arguments ? portable.apply(arguments) : value;
        }
    }

    private final class Decoder extends ObjectInputStream {
        Decoder(InputStream in) throws IOException {
            super(in);
            enableResolveObject(true);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass type) throws IOException, ClassNotFoundException {
            String file = type.getName().replace('.', '/') + ".class";
            for (Bundle bundle : bundles) {
                if (bundle.getEntry(file) != null) {
                    return bundle.loadClass(type.getName());
                }
            }
            for (ClassLoader sender : senders) {
                if (sender.getResource(file) != null) {
                    return sender.loadClass(type.getName());
                }
            }
            return super.resolveClass(type);
        }

        @Override
        protected Object resolveObject(Object value) {
            if (value instanceof PathName named) {
                Path path = files.path(named.name);
                if (!named.name.contains("://") && Files.notExists(path)) {
                    throw InputException.in(
                            path, "an executor finds no such file or folder; all machines must see it at this path");
                }
                return path;
            }
            return value instanceof Maybe maybe ? Optional.ofNullable(maybe.value) : value;
        }
    }
}
