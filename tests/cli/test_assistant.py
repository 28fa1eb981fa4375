"""`lexhorn mcp`, through the SDK's own client, over standard input and output."""

import json
import sys

import anyio
from mcp import Client, StdioServerParameters
from support import THEFT, fact, law

OPEN = {"date": "2020-06-01", "facts": [fact("steal")]}
SMALL = {"date": "2020-06-01", "facts": [fact("steal", value=600.5)]}


def test_an_assistant_looks_up_decides_asks_and_drafts(write, lexhorn):
    pack = write("town.law", law(THEFT))
    printed = json.loads(lexhorn("adjudicate", "-", "--pack", pack, "--json", stdin=json.dumps(SMALL)).out)

    async def talk(client):
        async def call(tool, **arguments):
            reply = await client.call_tool(tool, arguments)
            assert not reply.is_error, reply.content
            return reply.structured_content

        async def refusal(tool, **arguments):
            reply = await client.call_tool(tool, arguments)
            assert reply.is_error
            return reply.content[0].text

        tools = (await client.list_tools()).tools
        assert {tool.name for tool in tools if tool.annotations.read_only_hint} == {
            *("search_articles", "get_article", "get_facts", "adjudicate", "what_is_missing", "why_not"),
            *("check_draft", "test_draft", "diff_draft"),
        }
        assert [found["id"] for found in (await call("search_articles", words="theft"))["articles"]] == ["10"]
        facts = await call("get_facts", action="steal")
        assert {"value", "age"} <= {fact["name"] for fact in (*facts["facts"], *facts["actor_facts"])}
        assert await call("adjudicate", case=SMALL) == printed
        assert "NOT GUILTY" in (await client.call_tool("adjudicate", {"case": json.dumps(SMALL)})).content[0].text
        missing = await call("what_is_missing", case=OPEN)
        assert missing["defendants"][0]["question"]["name"] == missing["open"]["Ada"][0]["fact"]["name"]
        assert "1,000 coins" in str(await call("why_not", case=SMALL, article="theft"))

        draft = (await call("get_article", article="10"))["articles"][0]["written"].replace("1000 coins", "500 coins")
        assert (await call("check_draft", draft=draft))["passed"]
        (finding, *_) = (await call("check_draft", draft=draft.replace("500 coins", "500 g")))["findings"]
        assert (finding["file"], finding["line"], finding["severity"]) == ("draft.law", 4, "error")
        assert (await call("test_draft", draft=draft, cases=[SMALL | {"expect": {"cited": ["10"]}}]))["passed"]
        assert [change["direction"] for change in (await call("diff_draft", draft=draft))["changes"]] == ["harsher"]

        assert "did you mean value" in await refusal("adjudicate", case={"facts": [fact("steal", vaule=5)]})
        assert "did you mean facts" in await refusal("adjudicate", case={"fact": []})
        assert "no article" in await refusal("get_article", article="99")

    async def connected():
        server = StdioServerParameters(command=sys.executable, args=["-m", "lexhorn.cli", "mcp", "--pack", str(pack)])
        async with Client(server) as client:
            await talk(client)

    anyio.run(connected)
