"""What an action has to say beside its screen: a result, an alert, or a job for a script."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from rules.dice import Roll

Tone = Literal["", "success", "miss", "refusal", "prompt"]


class Effect(TypedDict):
    """Something for the page's script to do, beyond painting."""

    kind: Literal["download", "savePage", "saveSite", "carry", "carryMore"]
    name: NotRequired[str]
    text: NotRequired[str]
    files: NotRequired[dict[str, str]]
    readOnly: NotRequired[str]


class Result(NamedTuple):
    """The newest thing to have happened.

    `brief` stands for the text while the panel shows the rest. `step` marks the change that it
    made: its Undo holds only while that is still the newest.
    """

    text: str
    rolls: tuple[Roll, ...] = ()
    rule: str = ""
    tone: Tone = ""
    brief: str = ""
    step: str = ""


class Alert(NamedTuple):
    """A message that stays until it is dismissed, with any button and its arguments."""

    text: str
    button: str = ""
    action: str = ""
    args: tuple[tuple[str, str], ...] = ()
    to_copy: str = ""
    # The label and action of a second button, which takes the same arguments.
    second: tuple[str, str] | None = None
