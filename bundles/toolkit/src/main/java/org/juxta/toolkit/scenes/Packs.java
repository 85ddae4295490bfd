package org.juxta.toolkit.scenes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.juxta.api.InputException;
import org.juxta.api.JuxtaException;
import org.juxta.api.cluster.ScenePack;
import org.juxta.api.cluster.Site;
import org.juxta.api.scene.Frame;
import org.juxta.api.scene.Scene;
import org.juxta.api.scene.SceneBuilder;
import org.juxta.api.scene.SceneCollection;
import org.juxta.api.scene.Synopsis;
import org.juxta.toolkit.files.Faults;

/** Packs and unpacks scenes. */
public final class Packs {
    private Packs() {}

    public static ScenePack of(List<Scene> scenes, Optional<String> unitKey) {
        return new ScenePack(
                scenes.stream().map(Scene::id).toList(),
                scenes.stream()
                        .map(scene -> SceneBytes.of(scene, scene.descriptors()))
                        .toList(),
                unitKey);
    }

    /** Sends a collection's scenes to so many parts, each unit to one. */
    public static void deal(SceneCollection scenes, int parts, Site<ScenePack> site) {
        scenes.scenes().stream()
                .collect(Collectors.groupingBy(
                        scene -> Math.floorMod(scene.unit().hashCode(), parts)))
                .forEach((part, share) -> site.send(part, of(share, scenes.unitKey())));
    }

    /** The scenes of the packs. Those of one id become one. */
    public static SceneCollection open(Iterable<ScenePack> packs) {
        SceneBuilder builder = new SceneBuilder();
        Optional<String> unitKey = unpack(packs, builder);
        SceneCollection scenes = builder.build();
        return unitKey.map(scenes::withUnit).orElse(scenes);
    }

    /** The scenes of the packs, as a part of a whole. */
    public static SceneCollection open(Iterable<ScenePack> packs, Synopsis whole) {
        SceneBuilder builder = new SceneBuilder();
        unpack(packs, builder);
        return whole.part(builder);
    }

    private static Optional<String> unpack(Iterable<ScenePack> packs, SceneBuilder builder) {
        Map<String, Frame> sizes = new HashMap<>();
        Optional<String> unitKey = Optional.empty();
        for (ScenePack pack : packs) {
            unitKey = pack.unitKey();
            for (int at = 0; at < pack.ids().size(); at++) {
                String id = pack.ids().get(at);
                byte[] bytes = pack.scenes().get(at);
                if (!SceneBytes.read(bytes, builder, builder.scene(id))) {
                    throw new JuxtaException("the objects of " + Faults.quote(id) + " were damaged on their way");
                }
                if (SceneBytes.imageSize(bytes)
                        .filter(size -> !size.equals(sizes.computeIfAbsent(id, unused -> size)))
                        .isPresent()) {
                    throw new InputException(
                            "the width or height of image " + Faults.quote(id) + " differs between rows");
                }
            }
        }
        return unitKey;
    }
}
