package org.juxta.api.cluster;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** Some scenes on their way between machines: their ids, and for each the bytes that a store would hold. */
public record ScenePack(List<String> ids, List<byte[]> scenes, Optional<String> unitKey) implements Serializable {}
