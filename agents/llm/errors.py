"""How asking a model goes wrong."""


class ModelError(Exception):
    """The model failed. The message names the role, the model and the cause, and holds no key."""


class NoValidReply(ModelError):
    """The model answered, and none of its answers was accepted."""


class PromptTooLong(ModelError):
    """The prompt does not fit in the model's context."""


class OverBudget(ModelError):
    """The case has used up its calls or its cost."""


class Rejected(Exception):
    """A reply that will not do. The model is told the reason, and asked again."""
