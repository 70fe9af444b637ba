"""Signs in with the MCP Python SDK and prints one tool's result. Usage: python_client.py URL TOOL"""

import asyncio
import json
import sys

from mcp import Client
from mcp.client.oauth import BrowserAuth


async def show(url: str) -> None:
    print(f"Sign in at {url}", file=sys.stderr, flush=True)


async def main(url: str, tool: str) -> None:
    async with Client(url, auth=BrowserAuth("Python script", open_url=show)) as client:
        result = await client.call_tool(tool, {})
        print(json.dumps({"structuredContent": result.structured_content}))


asyncio.run(main(*sys.argv[1:]))
