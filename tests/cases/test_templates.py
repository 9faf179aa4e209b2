import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbfind.cases.spelling import plain, squeezed
from kbfind.cases.template import Template, TemplateError


def fields(text, line):
    fit = Template(text).find(plain(line))
    return fit and fit.fields


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        ("Bootstrap : no socket", "x WARN bootstrap:  NO socket y", {}),
        ("don't match", "don\u2019t match", {}),
        ("address for: {name}", "address for: ib0 and more", {"name": "ib0"}),
        ("failed : {reason:text}", "failed : No route to host", {"reason": "No route to host"}),
        ("Connect {peer} to {host} failed", "Connect a tornado to b c failed", {"peer": "a tornado", "host": "b c"}),
        ("{kind}Error: ", "[1,0]<stderr>:KeyError: 'x'", {"kind": "Key"}),
        ("code {code:number} (pid", "code -11 (pid 3)", {"code": "-11"}),
        ("rank {a:word} {b:word} left", "rank one two left", {"a": "one", "b": "two"}),
        ("set {{a}} to (.*)", "set {a} to (.*)", {}),
        ("set {{a}} to (.*)", "set {a} to (b)", None),
        ("exitcode: -1", "exitcode: -11", None),
        ("13, pid", "113, pid", None),
        ("code {code:number} (pid", "code x (pid 3)", None),
        ("node {name:word} died", "node a b died", None),
        ("from {a} until", f"from {'x' * 500} until", None),
    ],
)
def test_a_template_reads_a_line(text, line, expected):
    assert fields(text, line) == expected


@pytest.mark.parametrize("text", ["{a}", "some {a}{b}", "some {a} and {a}", "some {a:float}", "some { brace"])
def test_a_bad_template_is_refused(text):
    with pytest.raises(TemplateError):
        Template(text)


def test_a_line_made_to_backtrack_does_not_match():
    assert fields("abc {a}:{b}:{c}:{d}:{e}:{f} end", "abc :" * 2000) is None


fixed_text = st.text("abcXYZ.:()[]*+?\\$^|", min_size=3, max_size=12)
value = st.text("mnop0123456789_/", min_size=1, max_size=20)


@given(st.lists(st.tuples(fixed_text, value), min_size=1, max_size=4), fixed_text)
def test_a_filled_template_gives_its_values_back(pairs, ending):
    text = "".join(f"{fixed} {{f{index}}} " for index, (fixed, _) in enumerate(pairs)) + ending
    line = "".join(f"{fixed} {filled} " for fixed, filled in pairs) + ending
    assert fields(text, f"123 {line} 456") == {f"f{index}": filled for index, (_, filled) in enumerate(pairs)}
    assert Template(text).anchor in squeezed(line)
