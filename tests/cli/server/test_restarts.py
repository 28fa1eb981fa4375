"""The server is killed, with no chance to tidy up."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
from serving import served, until
from support import fact

WRITERS, BATCH = 6, 1500


def case(number):
    return {"id": f"c{number}", "date": "2020-06-01", "facts": [fact("steal", value=number)]}


def test_no_acknowledged_record_is_lost_and_a_job_goes_on(docket_url, town_law, tmp_path):
    flags = "--pack", town_law, "--docket", docket_url, "--workers", 1
    filed, signed, numbers = {}, [], count()

    def write(http):
        with suppress(httpx.TransportError):
            while True:
                entry = http.post("/v1/docket", json=case(next(numbers))).raise_for_status().json()
                filed[entry["id"]] = entry["result"]
                http.post(f"/v1/docket/{entry['id']}/sign-offs", json={"person": "Reviewer"}).raise_for_status()
                signed.append(entry["id"])

    with served(tmp_path, *flags) as server, ThreadPoolExecutor(WRITERS) as threads:
        writers = [threads.submit(write, server.http) for _ in range(WRITERS)]
        try:
            until(lambda: len(signed) >= 20 or any(writer.done() for writer in writers))
            job = server.http.post("/v1/jobs/batch", json=[case(number) for number in range(BATCH)]).json()
            until(lambda: server.job(job)["done"])
        finally:
            server.process.kill()
        assert [writer.result() for writer in writers] == [None] * WRITERS

    with served(tmp_path, *flags) as server:
        entries = {id: server.http.get(f"/v1/docket/{id}").json() for id in filed}
        assert {id: entry["result"] for id, entry in entries.items()} == filed
        assert all(entries[id]["sign_offs"] for id in signed)
        ended = server.finished(job)
        assert (ended["state"], ended["done"], ended["attempts"]) == ("done", BATCH, 2)
        pages = (f"/v1/jobs/{job['id']}/results?limit=200&offset={start}" for start in range(0, BATCH + 200, 200))
        lines = [line["case"] for page in pages for line in server.http.get(page).json()["items"]]
        assert lines == [f"c{number}" for number in range(BATCH)]
