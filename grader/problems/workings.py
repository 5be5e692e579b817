"""One variant's names in each number system."""

from grader.bank.names import NO_CALCULATOR
from grader.bank.template import Template
from grader.formula.arithmetic import Arithmetic, Value, agree, floats, rationals
from grader.formula.arrays import pairwise, shape
from grader.formula.bounds import Bounds, Span, bounds, hull
from grader.formula.evaluation import Scope
from grader.formula.written import written
from grader.lazy import cached_property
from grader.problems.variant import Variant


class _BitsScope(Scope):
    """Bounds in bits, which also cover working wholly in nats and converting at the end."""

    __slots__ = ("nats",)
    nats: Scope
    numbers: Bounds

    def __missing__(self, name: str) -> Value:
        value = super().__missing__(name)
        if name in self.definitions and shape(value) == shape(in_nats := self.nats[name]):
            value = self[name] = pairwise(self._widened, value, in_nats)
        return value

    def _widened(self, bits: Span | str, nats: Span) -> Span | str:
        if isinstance(bits, str):
            return bits
        converted = nats if agree(bits[0], nats[0]) else self.numbers.in_bits(nats)
        return hull(bits, converted) if agree(bits[0], converted[0]) else bits


class Workings:
    def __init__(self, template: Template, variant: Variant) -> None:
        self.template = template
        self.variant = variant
        settings = template.spec.settings
        words = settings[variant.setting % len(settings)] if settings else {}
        if variant.pinned:
            words = template.spec.pinned_setting or words
        self._given = {**words, **variant.given, NO_CALCULATOR: int(variant.no_calculator)}
        self.floats = self.scope(floats(variant.unit))

    def scope(self, numbers: Arithmetic) -> Scope:
        return Scope(numbers, self._given, self.template.definitions)

    @cached_property
    def bounds(self) -> Scope:
        """Where working to 4 decimals can end up."""
        return self.bounds_at(4)

    @cached_property
    def exact(self) -> Scope:
        return self.scope(rationals(self.variant.unit))

    @cached_property
    def written(self) -> Scope:
        return self.scope(written(self.variant.unit, self.variant.no_calculator))

    def bounds_at(self, decimals: int) -> Scope:
        in_nats = self.scope(bounds("nats", decimals))
        if self.variant.unit == "nats":
            return in_nats
        in_bits = _BitsScope(bounds("bits", decimals), self._given, self.template.definitions)
        in_bits.nats = in_nats
        return in_bits

    def supposing(self, base: Scope, answers: dict[str, Value]) -> Scope:
        """`base` as it would be if some steps had these answers."""
        scope = base.fresh()
        scope.update(base)
        for name in answers:
            self._forget(scope, name)
        scope.update(answers)
        return scope

    def rebind(self, scope: Scope, name: str, value: Value) -> None:
        """Like `supposing`, in place."""
        self._forget(scope, name)
        scope[name] = value

    def _forget(self, scope: Scope, changed: str) -> None:
        for name in self.template.dependents.get(changed, ()):
            scope.pop(name, None)
