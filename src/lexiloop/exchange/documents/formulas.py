"""Formulas from MathML and from Office's own markup, written on one line in TeX's manner."""

import re

from lexiloop.exchange.documents.parsing import Element, all_text, attribute, tag

_MATHML = {
    "mfrac": "{0}/{1}", "msup": "{0}^{1}", "msub": "{0}_{1}", "msubsup": "{0}_{1}^{2} ",
    "munder": "{0}_{1} ", "mover": "{0}^{1}", "munderover": "{0}_{1}^{2} ", "mroot": "{0}^(1/{1})",
}  # fmt: skip
_OFFICE = {
    "f": "{num}/{den}", "sSup": "{e}^{sup}", "sSub": "{e}_{sub}", "sSubSup": "{e}_{sub}^{sup}",
    "sPre": "_{sub}^{sup}{e}", "limLow": "{e}_{lim} ", "limUpp": "{e}^{lim} ", "bar": "{e}\u0304",
}  # fmt: skip
_OFFICE_PARTS = ("e", "num", "den", "sub", "sup", "lim", "deg")


def from_mathml(element: Element) -> str:
    """The TeX that the formula was made from, if the page kept it."""
    for note in element.iter("annotation"):
        if "tex" in note.get("encoding", ""):
            return re.sub(r"^\{\\displaystyle (.*)\}$", r"\1", all_text(note).strip())
    return _mathml(element)


def _mathml(element: Element) -> str:
    name = tag(element)
    parts = [_mathml(child) for child in element if not tag(child).startswith("annotation")]
    if name in _MATHML:
        return _MATHML[name].format(*map(grouped, parts), "", "", "")
    if name == "msqrt":
        return f"√{grouped(''.join(parts))}"
    if name == "mfenced":
        return f"{element.get('open', '(')}{', '.join(parts)}{element.get('close', ')')}"
    return {"mtable": "; ", "mtr": ", "}.get(name, "").join(parts) or (element.text or "").strip()


def from_office(element: Element) -> str:
    name = tag(element)
    if name == "t":
        return element.text or ""
    if name.endswith("Pr") or name == "del":
        return ""
    children = [(tag(child), from_office(child)) for child in element]
    texts = [text for child, text in children if not child.endswith("Pr")]
    parts = {part: grouped(dict(children).get(part, "")) for part in _OFFICE_PARTS}
    if name in _OFFICE:
        return _OFFICE[name].format(**parts)
    if name == "rad":
        return f"{parts['e']}^(1/{parts['deg']})" if parts["deg"] else f"√{parts['e']}"
    if name == "d":
        inside = _sign(element, "sepChr", "|").join(texts)
        return f"{_sign(element, 'begChr', '(')}{inside}{_sign(element, 'endChr', ')')}"
    if name == "nary":
        ends = (f"{sign}{parts[end]}" for sign, end in (("_", "sub"), ("^", "sup")) if parts[end])
        return f"{_sign(element, 'chr', '∫')}{''.join(ends)} {dict(children).get('e', '')}"
    if name == "acc":
        return parts["e"] + _sign(element, "chr", "\u0302")
    return {"m": "; ", "mr": ", ", "eqArr": "; ", "func": " ", "oMathPara": "\n"}.get(
        name, ""
    ).join(texts)


def _sign(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{tag(element)}Pr/{{*}}{name}")
    return default if found is None else attribute(found, "val")


def grouped(text: str) -> str:
    """The text in brackets, unless it is one sign or number."""
    text = text.replace("\u200b", "").strip()
    is_one = re.fullmatch(r".?|[\d.]+|\([^()]*\)|lim|log|max|min|sin|cos", text)
    return text if is_one else f"({text})"
