"""schemathesis sends what the OpenAPI document allows, and what it forbids."""

import subprocess
import sys

from serving import served
from support import fact


def test_no_request_gets_a_5xx_or_an_undocumented_reply(town_law, tmp_path):
    with served(tmp_path, "--pack", town_law, "--workers", 1) as server:
        server.http.post("/v1/docket", json={"facts": [fact("steal", value=5000)]}).raise_for_status()
        checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--checks", checks]
        command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "15", "--generation-deterministic"]
        command += ["--suppress-health-check", "all", "--no-color", "--request-timeout", "120"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        operations = sum(map(len, server.http.get("/openapi.json").json()["paths"].values()))
    assert f"Tested: {operations}" in ran.stdout
    assert "failed" not in server.log.read_text()
