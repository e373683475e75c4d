"""A weather server for Atrium, or for any MCP client. Its data comes from Open-Meteo."""

import json
import os
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

GEOCODING_URL = os.environ.get("GEOCODING_URL", "https://geocoding-api.open-meteo.com/v1/search")
FORECAST_URL = os.environ.get("FORECAST_URL", "https://api.open-meteo.com/v1/forecast")
TIMEOUT_SECONDS = 6

server = MCPServer("weather")


def fetch(url: str, **query: object) -> Any:
    try:
        with urlopen(f"{url}?{urlencode(query)}", timeout=TIMEOUT_SECONDS) as response:
            return json.load(response)
    except HTTPError as error:
        if error.code == 400:
            raise ToolError(f"Open-Meteo has no answer to that: {json.load(error).get('reason')}") from error
        raise ToolError(f"Open-Meteo answered with status {error.code}.") from error
    except OSError as error:
        raise ToolError("Open-Meteo cannot be reached.") from error


@server.tool(
    title="Weather forecast",
    annotations=ToolAnnotations(read_only_hint=True, open_world_hint=True),
    structured_output=False,
)
def get_forecast(
    city: Annotated[str, Field(description="A town or city, such as Kraków")],
    time: Annotated[
        datetime | None,
        Field(description="Such as 2026-03-11T18:00:00+01:00. Without an offset it is the city's own time. By default now"),
    ] = None,
) -> str:
    """The temperature, chance of rain and wind in a city at one hour, up to 16 days ahead."""
    places = fetch(GEOCODING_URL, name=city, count=1).get("results")
    if not places:
        raise ToolError(f"No place is called {city}.")
    place = places[0]

    wanted = time or datetime.now(UTC)
    if wanted.tzinfo:
        wanted = wanted.astimezone(UTC)
    hour = (wanted + timedelta(minutes=30)).strftime("%Y-%m-%dT%H:00")
    hourly = fetch(
        FORECAST_URL,
        latitude=place["latitude"],
        longitude=place["longitude"],
        hourly="temperature_2m,precipitation_probability,wind_speed_10m",
        timezone="GMT" if wanted.tzinfo else "auto",
        start_hour=hour,
        end_hour=hour,
    )["hourly"]

    [temperature], [rain], [wind] = (
        hourly["temperature_2m"],
        hourly["precipitation_probability"],
        hourly["wind_speed_10m"],
    )
    if temperature is None:
        raise ToolError("There is no forecast for that hour.")
    where = ", ".join(filter(None, [place["name"], place.get("country")]))
    when = time.isoformat(timespec="minutes") if time else "now"
    chance = "" if rain is None else f", {rain}% chance of rain"
    return f"{where}, {when}: {temperature} °C{chance}, wind {wind} km/h. Weather data by Open-Meteo.com."


if __name__ == "__main__":
    server.run()
