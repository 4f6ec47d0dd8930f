"""From a prediction to the scores and the decision that users see."""

from lexmine.core.arrays import Floats
from lexmine.core.records import Decision
from lexmine.scoring.terms import Prediction

SUBJECTIVE, OBJECTIVE = 0.6, 0.4
"""Between these subjectivities a term is ambiguous."""
POLAR = 0.15
"""A subjective term with a weaker polarity than this is ambiguous too."""


def published(prediction: Prediction) -> tuple[Floats, Floats]:
    """Subjectivity and polarity as users see them: polarity fades as a term looks objective."""
    subjectivity = prediction.subjectivity
    return subjectivity, prediction.polarity.clip(-1, 1) * (0.7 + 0.3 * subjectivity)


def decision(subjectivity: float, polarity: float) -> Decision:
    if subjectivity <= OBJECTIVE:
        return "objective"
    return "subjective" if subjectivity >= SUBJECTIVE and abs(polarity) >= POLAR else "ambiguous"
