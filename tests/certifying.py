"""Certificates for the tests: made, checked, and forged with more and more care."""

import json

from lexhorn.adjudicator.certificate import document
from lexhorn.adjudicator.certificate.check import check
from lexhorn.adjudicator.certificate.excerpt import departures
from lexhorn.adjudicator.certificate.rules import Rules
from lexhorn.adjudicator.certificate.write import certify, hearings_for, sealed


def certificate_of(result, pack):
    return json.loads(certify(result, pack))


def failures(certificate, pack=None):
    text = certificate if isinstance(certificate, str) else json.dumps(certificate)
    read, source = document.read_certificate(text, "c.json")
    return [*check(read, source), *(departures(read, source.data["rules"], pack) if pack else ())]


def resealed(certificate):
    """With digests that match whatever it now says."""
    return json.loads(sealed(certificate))


def rebuilt(certificate):
    """With true obligations for whatever its facts and rules now are, and digests to match."""
    result, rules = (
        document.shaped(document.Result, certificate["result"]),
        document.shaped(Rules, certificate["rules"]),
    )
    return resealed(certificate | {"hearings": hearings_for(result, rules)[0]})


def places(data, place=()):
    """The place of every value inside the data."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield (*place, key), value
        yield from places(value, (*place, key))


def altered(data, place, value):
    """A copy, with this value at this place."""
    copy = data.copy()
    copy[place[0]] = altered(data[place[0]], place[1:], value) if place[1:] else value
    return copy
