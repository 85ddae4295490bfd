package org.juxta.api.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.juxta.api.extension.Extension;
import org.juxta.api.extension.ExtensionInfo;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The folder of plug-in jars, whose contents are what runs. A thread-safe OSGi service. Each method returns once its
 * change has taken effect, and reports an unusable jar, by name and reason, as an {@link org.juxta.api.InputException}.
 */
@ProviderType
public interface Plugins {
    /** The folder, which need not exist yet. */
    Path folder();

    /**
     * Copies a jar into the folder, in place of any other version of the same bundle. A jar that fails to start changes
     * nothing.
     *
     * @return what the jar gave
     */
    List<ExtensionInfo> install(Path jar);

    /**
     * Deletes a plug-in from the folder.
     *
     * @param name one of its extensions, its file, or its bundle's symbolic name
     * @return what it had given
     */
    List<ExtensionInfo> remove(String name);

    /** Starts a jar where no job can see it, hands over its extensions, and removes it again. */
    void inspect(Path jar, Consumer<List<Extension>> inspector);
}
