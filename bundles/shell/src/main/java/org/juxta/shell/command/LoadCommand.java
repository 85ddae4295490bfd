package org.juxta.shell.command;

import org.juxta.api.scene.SceneCollection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {"Read an input once, and keep it under a name", "Any INPUT can then be that name."},
        footer = {"  load instances_val.json --as coco", "  mine coco"})
final class LoadCommand implements ShellCommand {
    @Mixin
    private InputOptions input;

    @Mixin
    private KeepOption name;

    @Override
    public SceneCollection run(Invocation call) {
        return name.keep(call, input.read(call));
    }
}
