import click


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def command(shell: str) -> None:
    """Print the tab-completion script for a shell.

    For bash or zsh, add this to the shell's start-up file: eval "$(jurat completion bash)"
    """
    from click.shell_completion import get_completion_class

    completion = get_completion_class(shell)
    assert completion is not None
    print(completion(click.get_current_context().find_root().command, {}, "jurat", "_JURAT_COMPLETE").source())
