"""How much of a difference chance would explain."""

from scipy.stats import binomtest


def interval(right: int, asked: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    found = binomtest(right, asked).proportion_ci(method="wilson")
    return float(found.low), float(found.high)


def sign_test(better: int, worse: int) -> float:
    """The two-sided chance of a split as uneven between equals."""
    return float(binomtest(better, better + worse).pvalue) if better + worse else 1.0
