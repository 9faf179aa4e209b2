"""A Click command whose arguments are pasted text."""

from __future__ import annotations

import click


class TextCommand(click.Command):
    """Only an exact flag is an option, so `-bash: ...` and `--local_rank` are text."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        known = (param for param in self.get_params(ctx) if isinstance(param, click.Option))
        takes_value = {name: not option.is_flag for option in known for name in option.opts}
        options, words, rest = [], [], iter(args)
        for argument in rest:
            if argument == "--":
                break
            if takes_value.get(argument):
                if (value := next(rest, None)) is None:
                    raise click.UsageError(f"Option '{argument}' requires an argument.", ctx)
                options += [argument, value]
            elif argument in takes_value or takes_value.get(argument.partition("=")[0]):
                options.append(argument)
            else:
                words.append(argument)
        return super().parse_args(ctx, [*options, "--", *words, *rest])
