"""The tools of `lexhorn mcp`. None of them reads a file, changes the pack or calls a model."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated, Any, TypeVar

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel, Field, SkipValidation

from lexhorn.adjudicator.case import Case, Written
from lexhorn.adjudicator.changes import Differences
from lexhorn.adjudicator.decide import Party
from lexhorn.adjudicator.documents import parse_json
from lexhorn.adjudicator.result import Defendant, Part, Question
from lexhorn.agents.phrases import Language
from lexhorn.agents.pipeline import decide
from lexhorn.agents.report import render
from lexhorn.cli.service import drafts, law, questions
from lexhorn.cli.service.isolation import Refusal, Workers
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.limits import CASE_BYTES, MEGABYTE
from lexhorn.grammar.source import InputError

Reply = TypeVar("Reply")
PROCESSES, MOST_FOUND = 2, 50
INSTRUCTIONS = """Lexhorn decides cases under {title}, with a solver. Find the articles, read their facts, and state \
only what the source says: a fact that is left out is unknown, not false. A ruling is a proposal for a person to \
review."""
CASE_HELP = """{"date": "2020-06-01", "facts": [{"actor": NAME, "action": ACTION, "conditions": {FACT: VALUE}}]}, or \
{"narrative": TEXT}. A value is a literal with its unit ("6 g"), a list (one of these), a range ({"min", "max"}) or \
null. `side` is prosecution, defence, court or record."""
# Read by the case's own reader, whose messages name the place and suggest a spelling.
CaseData = Annotated[Case, SkipValidation, Field(description=CASE_HELP)]
DraftText = Annotated[str, Field(description=drafts.DRAFT_HELP)]
Day = Annotated[str | None, Field(description="The day of the law, as YYYY-MM-DD. Today by default.")]


class Found(law.Articles):
    total: int


class Facts(law.ActionFacts):
    actor_facts: list[law.FactSchema]


class Missing(Part):
    """`open` is every fact that would move each defendant's ruling."""

    defendants: list[questions.Standing]
    open: dict[str, list[Question]]


class Hearing(questions.AboutCase):
    view: Party | None = None
    lang: Language = "en"


def assistant_server(pack: Pack, seconds: float) -> MCPServer:
    instructions = INSTRUCTIONS.format(title=pack.title or pack.name)
    server = MCPServer("lexhorn", instructions=instructions, version=version("lexhorn"), log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))
    workers = Workers(pack, PROCESSES, seconds)

    async def asking(work: Callable[[Any, Pack], Reply], shape: type[Written], **arguments: Any) -> Reply:
        with _as_tool_error():
            text = json.dumps(arguments)
            if len(text) > 3 * CASE_BYTES:
                raise InputError(f"the arguments are larger than the limit of {CASE_BYTES // MEGABYTE} MB")
            reply: Reply = await workers.run(_applied, work, shape, text)
            return reply

    @tool
    def search_articles(words: str = "", on: Day = None) -> Found:
        """The articles in force whose number, title, charge or action has all these words. At most 50 are listed."""
        with _as_tool_error():
            found = law.articles_on(law.day_of(on), pack, words)
        return Found(on=found.on, articles=found.articles[:MOST_FOUND], total=len(found.articles))

    @tool
    def get_article(article: str, on: Day = None, lang: Language = "en") -> law.ArticleTexts:
        """An article, by number or charge: in plain words, as `.law` source, and with every fact that it reads."""
        with _as_tool_error():
            return law.article_texts(article, law.day_of(on), pack, lang)

    @tool
    def get_facts(action: str) -> Facts:
        """All that a case may state of one act of this action, and of its actor: names, types and presumptions."""
        with _as_tool_error():
            return Facts(**dict(law.action_facts(action, pack)), actor_facts=law.pack_info(pack).actor_facts)

    @tool
    async def adjudicate(case: CaseData, view: Party | None = None, lang: Language = "en") -> CallToolResult:
        """Decide a case: verdict, articles, range, sentence and proof. `view` drops the other side's claims."""
        report, result = await asking(_ruling, Hearing, case=case, view=view, lang=lang)
        return CallToolResult(content=[TextContent(type="text", text=report)], structured_content=result)

    @tool
    async def what_is_missing(case: CaseData, presumed: bool = False, lang: Language = "en") -> Missing:
        """The open facts that could change the ruling, and the best to ask first. `presumed` adds presumptions."""
        return await asking(_missing, questions.NextQuestion, case=case, presumed=presumed, lang=lang)

    @tool
    async def why_not(case: CaseData, article: str, lang: Language = "en") -> questions.Reasons:
        """Why an article is not established, and the fewest facts that would establish it."""
        return await asking(questions.why_not, questions.WhyNot, case=case, article=article, lang=lang)

    @tool
    async def check_draft(draft: DraftText) -> drafts.Checked:
        """Compile a draft rule and run the gates on it. Start from the `written` text that get_article gives."""
        return await asking(drafts.check, drafts.Draft, draft=draft)

    @tool
    async def test_draft(draft: DraftText, cases: list[CaseData]) -> CallToolResult:
        """Decide cases under a draft rule, and compare each with its `expect`, which is any part of a result."""
        return _structured(await asking(drafts.test, drafts.DraftWithCases, draft=draft, cases=cases))

    @tool
    async def diff_draft(draft: DraftText) -> Differences:
        """Where a draft rule decides otherwise than the pack, with a case that shows each change."""
        return await asking(drafts.diff, drafts.Draft, draft=draft)

    return server


@contextmanager
def _as_tool_error() -> Iterator[None]:
    try:
        yield
    except (InputError, Refusal) as error:
        raise ToolError(str(error)) from None


def _structured(reply: BaseModel) -> CallToolResult:
    text = TextContent(type="text", text=reply.model_dump_json())
    return CallToolResult(content=[text], structured_content=reply.model_dump(mode="json"))


def _applied(work: Callable[[Any, Pack], Any], shape: type[Written], text: str, pack: Pack) -> Any:
    return work(shape.from_data(parse_json(text, "arguments").data), pack)


def _ruling(asked: Hearing, pack: Pack) -> tuple[str, dict[str, Any]]:
    result = decide(asked.case, pack, view=asked.view)
    return render(result, pack, asked.lang), result.model_dump(mode="json")


def _missing(asked: questions.NextQuestion, pack: Pack) -> Missing:
    decided = (found for found in asked.decided(pack).defendants if isinstance(found, Defendant))
    standings = questions.next_question(asked, pack).defendants
    return Missing(defendants=standings, open={found.name: found.questions for found in decided})
