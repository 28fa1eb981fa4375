"""What a test gets of the real server: the same `gateway()`, `flags` and `requests` as of a scripted one."""

from local_model.server import MODEL
from scripted import Request, gateway_to

from lexhorn.agents.llm import provider

# The server enforces a schema, and this model gains nothing from reading it. A call may wait behind another test's.
SETTINGS = {"schema_in": "request", "timeout": 900, "retries": 0, "cache": "off"}


class LocalModel:
    model = MODEL

    def __init__(self, url, monkeypatch):
        self.url, self.requests = url, []
        self.flags = ["--model", MODEL, "--api-base", url]
        for key, value in SETTINGS.items():
            monkeypatch.setenv(f"LEXHORN_MODEL_{key.upper()}", str(value))
        litellm = provider.library()
        completion = litellm.completion

        def watched(**request):
            self.requests.append(Request(request))
            return completion(**request)

        monkeypatch.setattr(litellm, "completion", watched)

    def gateway(self, **settings):
        return gateway_to(MODEL, self.url, **SETTINGS | settings)
