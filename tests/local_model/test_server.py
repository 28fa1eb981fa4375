"""The gateway on the real server."""

from pydantic import BaseModel, Field


class Capital(BaseModel):
    city: str = Field(max_length=20)
    # Far more than llama.cpp can put in a grammar.
    others: list[int] = Field([], max_length=100_000, exclude=True)


def test_the_converted_weights_still_know_a_capital(local_model, write):
    """Wrongly converted weights would still fill a schema, with noise."""
    prompt = write("prompts/capital.md.jinja", "Which city is the capital of {{ country }}?")
    gateway = local_model.gateway(temperature=0, attempts=1)
    assert "Paris" in gateway.ask("clerk", prompt, Capital, max_tokens=60, country="France").city
    (call,) = gateway.calls
    assert call.prompt_tokens > call.completion_tokens > 0 and local_model.requests[0].schema
