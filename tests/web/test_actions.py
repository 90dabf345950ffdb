"""Every action that a template or a script names is held against its handler."""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest
from jinja2 import nodes

from tests.web.player import Player
from web.core import actions
from web.ui import panels
from web.ui.templating import environment

WEB = Path(panels.__file__).parents[1]
# The button macro keeps these for itself.
ITS_OWN = {"class", "off", "spoken", "key", "repeats"}


def is_action(text):
    found = re.fullmatch(r"([a-z_]+)\.[a-z_]+", text)
    return found and panels.find(found[1])


def trees():
    for name in environment.list_templates():
        if not name.startswith("site/"):
            yield name, environment.parse(environment.loader.get_source(environment, name)[0])


def test_every_action_named_in_a_template_or_script_is_declared():
    named = set()
    for _, tree in trees():
        texts = [str(each.value) for each in tree.find_all(nodes.Const)]
        named.update(text for text in texts if is_action(text))
        for text in tree.find_all(nodes.TemplateData):
            named.update(re.findall(r'data-action="([\w.]+\w)"', text.data))
    for script in (WEB / "static/page").glob("*.js"):
        named.update(re.findall(r'send\("([\w.]+)"', script.read_text(encoding="utf-8")))
    assert {"page.go", "sheets.arms", "bouts.settle"} <= named
    assert all(panels.handler(each) in actions.DECLARED.values() for each in named)


def test_every_action_belongs_to_a_panel():
    for each in walk_packages([str(WEB)], "web."):
        if not each.name.startswith(("web.site", "web.browser")):
            import_module(each.name)
    assert all(import_module(module).PANEL.module == module for module, _ in actions.DECLARED)


def test_every_button_passes_what_its_handler_takes():
    checked = 0
    for name, tree in trees():
        for call in tree.find_all(nodes.Call):
            if getattr(call.node, "attr", getattr(call.node, "name", "")) != "button":
                continue
            if len(call.args) < 2 or not isinstance(call.args[1], nodes.Const) or call.dyn_kwargs:
                continue
            passed = {each.key: None for each in call.kwargs if each.key not in ITS_OWN}
            try:
                actions.parameters(panels.handler(call.args[1].value)).bind(**passed)
            except TypeError as error:
                pytest.fail(f"{name}, line {call.lineno}: {error}")
            checked += 1
    assert checked > 50


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("sheets.view", {}),
        ("nowhere.go", {}),
        ("sheets.delete", {}),
        ("sheets.delete", {"id": 1}),
        ("sheets.delete", {"id": "1", "really": True}),
    ],
)
def test_an_undeclared_action_or_a_wrong_argument_is_refused(action, args):
    with pytest.raises(actions.BadAction):
        panels.run(Player().app.desk, action, args)


def test_templates_can_be_read():
    too_long = [
        f"{path.relative_to(WEB)}:{number}"
        for path in WEB.rglob("*.html")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if len(line) > 130 and "<meta " not in line
    ]
    assert too_long == []
