"""Quicker ways to the same results, in the libraries on which the tests spend most of their time.

Nothing of ours is replaced. Apps that are `painted`, and those in a subprocess, are styled by
Textual's own code.
"""

from contextlib import suppress
from functools import cache

from textual import _callback
from textual._context import active_app
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.message_pump import MessagePump
from textual.widget import Widget

# Styling a widget hashes every rule. This is the same hash, by identity, without the Python call.
RuleSet.__hash__ = object.__hash__


def replaces(owner, always=False):
    """The function is given the library's own as its first argument."""

    def patch(quick):
        real = getattr(owner, quick.__name__)

        def either(*args, **kwargs):
            if always or not getattr(active_app.get(None), "painted", True):
                return quick(real, *args, **kwargs)
            return real(*args, **kwargs)

        setattr(owner, quick.__name__, either)

    return patch


# Styles

_parsed, _styled = {}, {}
FLAGS = ("_has_hover_style", "_has_focus_within", "_has_order_style", "_has_odd_or_even")
BY_ORDER = {"first-of-type", "last-of-type", "first-child", "last-child", "odd", "even", "empty"}


@replaces(Stylesheet, always=True)
def _parse_rules(real, sheet, *source, **how):
    """Every app would parse the same CSS."""
    key = source, *how.values(), sheet._variables["background"]
    if key not in _parsed:
        _parsed[key] = real(sheet, *source, **how)
    return _parsed[key]


def _all_that_a_selector_sees(node):
    app = active_app.get()
    focused = app.screen.focused if app._screen_stack else None
    around_focus = focused.ancestors_with_self if focused else ()
    return tuple(
        (
            type(each),
            each._id,
            frozenset(each._classes),
            each in around_focus,
            *(vars(each).get(f"_reactive_{n}") for n in ("has_focus", "mouse_hover", "disabled")),
        )
        for each in node.css_path_nodes
    )


@replaces(Stylesheet)
def apply(real, sheet, node, animate=False, cache=None):
    """The same rules give the same styles to a widget in the same place, in any app."""
    by_name = sheet.rules_map
    rules = frozenset(rule for name in node._selector_names for rule in by_name.get(name, ()))
    key = rules, _all_that_a_selector_sees(node)
    if key not in _styled:
        real(sheet, node)
        if not any(rule.pseudo_classes & BY_ORDER for rule in rules):
            _styled[key] = node.styles.base.get_rules(), {n: getattr(node, n) for n in FLAGS}
        return
    styles, flags = _styled[key]
    vars(node).update(flags)
    if styles == node.styles.base._rules:
        node.notify_style_update()
    else:
        sheet.replace_rules(node, styles)
    sheet._process_component_classes(node)


class _Components(dict):
    """Each is styled when it is first drawn, which few are."""

    def __init__(self, sheet, node):
        self.sheet, self.node = sheet, node

    def __contains__(self, name):
        return name in self.node._get_component_classes()

    def __missing__(self, name):
        part = DOMNode(classes=name)
        part._attach(self.node)
        self.sheet.apply(part)
        return self.setdefault(name, part.styles)


@replaces(Stylesheet)
def _process_component_classes(_, sheet, node):
    if node._get_component_classes():
        node._component_styles = _Components(sheet, node)
        node.refresh()


@replaces(Widget)
def _set_dirty(real, widget, *regions):
    """Textual would lay out the whole screen, to learn which lines of an empty cache are stale."""
    if regions:
        return real(widget, *regions)
    widget._styles_cache.clear()
    widget._dirty_regions = {widget.outer_size.region}
    widget._repaint_regions = {widget.outer_size.region} if widget.outer_size else set()
    return None


# Messages

_get_dispatch_methods, _count_parameters = (
    MessagePump._get_dispatch_methods,
    _callback._count_parameters,
)
_counts = {}


@cache
def _handlers(kind, name, message_kind):
    """None if one is decorated, since those depend on the message."""
    for cls in kind.__mro__:
        if (vars(cls).get("_decorated_handlers") or {}).keys() & message_kind.__mro__:
            return None
    named = ((cls, vars(cls).get(f"_{name}") or vars(cls).get(name)) for cls in kind.__mro__)
    return [(cls, each) for cls, each in named if each and not getattr(each, "_textual_on", None)]


def _dispatch_from_a_table(pump, name, message):
    handlers = _handlers(type(pump), name, type(message))
    if handlers is None:
        yield from _get_dispatch_methods(pump, name, message)
        return
    for cls, method in handlers:
        if message._no_default_action:
            return
        yield cls, method.__get__(pump, cls)


def _count_once(function):
    with suppress(AttributeError):
        if not hasattr(function, "__wrapped__"):
            key = function.__code__, type(function)
            if key not in _counts:
                _counts[key] = _count_parameters(function)
            return _counts[key]
    return _count_parameters(function)


MessagePump._get_dispatch_methods = _dispatch_from_a_table
_callback._count_parameters = _count_once
