"""Lists and calls tools with the official Python client: python_client.py URL TOKEN [stdio command...]"""

import asyncio
import sys

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

url, token, *command = sys.argv[1:]


async def check(name, server, mode):
    async with Client(server, mode=mode) as client:
        names = [tool.name for tool in (await client.list_tools()).tools]
        assert "test_simple_text" in names, names
        result = await client.call_tool("test_simple_text", {})
        assert not result.is_error and result.content[0].text == "A sample.", result
        assert (await client.call_tool("test_error_handling", {})).is_error
        expected = "2025-11-25" if mode == "legacy" else "2026-07-28"
        assert client.protocol_version == expected, client.protocol_version
        print(f"{name}, {expected}: listed {len(names)} tools and called two")


async def main():
    for mode in ("legacy", "auto"):
        headers = {"Authorization": f"Bearer {token}"}
        async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
            await check("HTTP", streamable_http_client(url, http_client=http), mode)
        if command:
            env = {"ATRIUM_URL": url.removesuffix("/mcp"), "ATRIUM_TOKEN": token}
            await check("stdio", StdioServerParameters(command=command[0], args=command[1:], env=env), mode)


asyncio.run(main())
