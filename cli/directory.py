"""Every command, under those who use it, with the module of this folder that holds it."""

GROUPS = {
    "For those who write law": {
        "init": "starting",
        "check": "authoring",
        "fmt": "formatting",
        "list": "authoring",
        "compile": "authoring",
        "pin": "authoring",
        "ledger": "authoring",
        "formalise": "formalising",
        "accept": "formalising",
        "docs": "publishing",
        "lsp": "language_server",
    },
    "For CI, and those who measure": {
        "test": "testing",
        "mutate": "mutating",
        "diff": "diffing",
        "batch": "batches",
        "import": "importing",
        "eval": "evaluating",
        "train": "training",
        "formalise-bench": "formalising",
        "roles": "roles",
    },
    "For those who decide a case": {
        "adjudicate": "deciding",
        "extract": "extracting",
        "why": "asking",
        "why-not": "asking",
        "interview": "interviewing",
        "show": "showing",
        "verify": "verifying",
        "judge": "judging",
        "precedents": "citing",
        "docket": "docketing",
    },
    "For those who argue and review": {
        "debate": "debating",
        "moot": "mooting",
        "shifts": "shifts",
        "transcript": "shifts",
        "audit": "auditing",
        "redteam": "auditing",
    },
    "For other programs": {
        "serve": "serving",
        "mcp": "serving",
        "schema": "schemas",
    },
}
MODULES = {name: module for commands in GROUPS.values() for name, module in commands.items()}
