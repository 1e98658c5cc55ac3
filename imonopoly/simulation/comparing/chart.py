"""A comparison as an SVG picture: a panel for each measure, and how many games last how long."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from imonopoly.simulation.comparing.comparison import Comparison, VariantResult
from imonopoly.simulation.comparing.measures import MEASURES
from imonopoly.simulation.comparing.table import axis, cautions, heading, spelled
from imonopoly.simulation.series import LIMITS

# Okabe and Ito's colours, which the colour-blind can tell apart. Rows are named as well.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_INK, _FAINT = "#222", "#999"
_MARGIN, _LINE, _PLOT, _FIGURES, _LETTER, _CURVE = 20, 20, 360, 190, 7.5, 130


def chart(comparison: Comparison) -> str:
    variants = comparison.variants
    drawing = _Drawing(variants)
    drawing.line_of_text(heading(comparison), font_weight="bold")
    for key in variants[0].measures:
        drawing.panel(key)
    if variants[0].measures:
        drawing.curves()
    for caution in cautions(comparison):
        drawing.line_of_text(caution)
    return drawing.finished(heading(comparison))


class _Drawing:
    """An SVG image that is drawn from the top down."""

    def __init__(self, variants: Sequence[VariantResult]) -> None:
        self._variants = variants
        self._left = 2 * _MARGIN + _LETTER * max(len(variant.name) for variant in variants)
        self._y: float = _MARGIN
        self._svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img"})
        self._title = SubElement(self._svg, "title")
        self._add("rect", width="100%", height="100%", fill="white")

    def line_of_text(self, text: str, **style: str) -> None:
        self._y += _LINE
        self._text(text, _MARGIN, self._y, **style)

    def panel(self, key: str) -> None:
        least, most = axis(key, self._variants)

        def x(value: float) -> float:
            return self._left + _PLOT * (value - least) / (most - least)

        self._y += _LINE / 2
        self.line_of_text(MEASURES[key].title, font_weight="bold")
        bottom = self._y + _LINE * len(self._variants) + 4
        self._add("line", x1=x(0), x2=x(0), y1=self._y + 6, y2=bottom, stroke=_FAINT)
        for at, variant in enumerate(self._variants):
            self.line_of_text(variant.name, fill=_colour(at))
            estimate, y = variant.measures[key], self._y - 4
            ends = {"x1": x(estimate.low), "x2": x(estimate.high)}
            self._add("line", **ends, y1=y, y2=y, stroke=_colour(at), stroke_width=3)
            self._add("circle", cx=x(estimate.value), cy=y, r=4.5, fill=_colour(at))
            self._text(spelled(MEASURES[key], estimate), self._left + _PLOT + _MARGIN, self._y)

    def curves(self) -> None:
        self._y += _LINE / 2
        self.line_of_text("Games still going, by moves", font_weight="bold")
        top, longest = self._y + _LINE / 2, max(1, *(max(variant.lengths) for variant in self._variants))
        self._add("path", d=f"M{self._left} {top}v{_CURVE}h{_PLOT}", fill="none", stroke=_FAINT)
        for share in (0, 50, 100):
            self._text(f"{share}%", self._left - 6, top + _CURVE * (1 - share / 100) + 4, text_anchor="end")
        for part in range(5):
            x = self._left + _PLOT * part / 4
            self._text(f"{longest * part / 4:.0f}", x, top + _CURVE + 16, text_anchor="middle")
        for at, variant in enumerate(self._variants):
            curve = self._curve(variant, top, longest)
            self._add("path", d=curve, fill="none", stroke=_colour(at), stroke_width=2)
        self._y = top + _CURVE + _LINE

    def finished(self, title: str) -> str:
        self._title.text = title
        width, height = self._left + _PLOT + _MARGIN + _FIGURES, self._y + _MARGIN
        self._svg.attrib |= {"viewBox": f"0 0 {width:.0f} {height:.0f}", "width": f"{width:.0f}"}
        self._svg.attrib |= {"height": f"{height:.0f}"}
        self._svg.attrib |= {"font-family": "system-ui, sans-serif", "font-size": "13", "fill": _INK}
        return tostring(self._svg, encoding="unicode") + "\n"

    def _curve(self, variant: VariantResult, top: float, longest: int) -> str:
        """A game that was cut off did not end, so the curve stops short of the floor."""
        steps, games = [f"M{self._left} {top}"], len(variant.lengths)
        ended = games - sum(variant.endings.get(limit, 0) for limit in LIMITS)
        for count, moves in enumerate(sorted(variant.lengths)[:ended], 1):
            steps.append(f"H{self._left + _PLOT * moves / longest:.1f}V{top + _CURVE * count / games:.1f}")
        return "".join(steps) + f"H{self._left + _PLOT * max(variant.lengths) / longest:.1f}"

    def _text(self, text: str, x: float, y: float, **style: str) -> None:
        self._add("text", x=x, y=y, **style).text = text

    def _add(self, tag: str, **given: str | float) -> Element:
        written = {key.replace("_", "-"): v if isinstance(v, str) else f"{v:.1f}" for key, v in given.items()}
        return SubElement(self._svg, tag, written)


def _colour(at: int) -> str:
    return _COLOURS[at % len(_COLOURS)]
