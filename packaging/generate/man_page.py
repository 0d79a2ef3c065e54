"""The man page."""

import os
import re
import time
from itertools import groupby

from product import Command, Option, Verb, Vocabulary, fill


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + text if text.startswith(".") else text


def typed(text: str) -> str:
    """What is typed as it stands is bold, and what stands for a value is italic."""
    words = re.split(r"(?<!-)([A-Z]+)", text)
    return "".join(rf"\f{'BI'[index % 2]}{escaped(word)}" for index, word in enumerate(words) if word) + r"\fR"


def entry(term: str, meaning: str) -> str:
    return f".TP\n{term}\n{escaped(meaning.removesuffix('.'))}."


def form(command: Command) -> str:
    return typed(" ".join(filter(None, ["qsc", command.name, command.arguments])))


def option_entry(option: Option) -> str:
    return entry(typed(f"{', '.join(option.names)} {option.value}".strip()), option.help)


def option_sections(commands: list[Command]) -> str:
    """Each option once, under the commands that take it."""
    takers: dict[Option, list[str]] = {}
    for command in commands:
        for option in command.options:
            takers.setdefault(option, []).append(f"qsc {command.name or 'MODEL'}")

    def heading(option: Option) -> str:
        if option.group != "Options":
            return f"qsc run, and compiled models: {option.group.lower()}"
        return "Every command" if len(takers[option]) == len(commands) else ", ".join(takers[option])

    shared_first = sorted(takers, key=lambda option: -len(takers[option]))
    return "\n".join(f".SS {title}\n" + "\n".join(map(option_entry, options))
                     for title, options in groupby(shared_first, heading))


def verb_entries(verbs: list[Verb]) -> str:
    return "\n".join(entry(rf"\fB{verb.name}\fR" + " +" * verb.extension, verb.summary) for verb in verbs)


def man_page(version: str, commands: list[Command], words: Vocabulary) -> str:
    built = time.gmtime(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    return fill("qsc.1", version=version, date=time.strftime("%Y-%m-%d", built),
                synopsis="\n.br\n".join(map(form, commands)),
                commands="\n".join(entry(form(command), command.summary) for command in commands),
                options=option_sections(commands), blocks=verb_entries(words.blocks),
                definitions=verb_entries(words.definitions), statements=verb_entries(words.commands))
