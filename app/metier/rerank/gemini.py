"""Asks Gemini for one ranking, and says in plain words why there is none."""

import asyncio
import json
import re

from google import genai
from google.genai import errors, types
from pydantic import BaseModel

from metier.rerank.prompt import Prompt
from metier.runtime import metrics
from metier.runtime.settings import Settings

# The wait before each retry. Both fit into the default timeout many times, as a user is waiting.
_RETRY_WAITS_S = (0.25, 0.75)
# A longer `retryDelay` is cut to an hour, so that a raised quota is noticed without a restart.
_MAX_RETRY_DELAY_S = 3600.0
# A protobuf Duration in JSON, such as "37s" or "0.5s".
_DURATION = re.compile(r"(\d{1,12}(?:\.\d{1,9})?)s")


# The schema of Gemini's reply. It has no docstring, since the SDK would send that to Gemini.
class _Ranking(BaseModel, title="Ranking"):
    ranking: list[int]


class GeminiError(Exception):
    """A call that gave no ranking.

    The message is Metier's own, since the server's might repeat the key or a title.

    Attributes:
        is_outage: Every prompt would fail alike, so the failure counts towards a pause.
        is_retryable: The same call may succeed shortly.
        retry_delay_s: How long Gemini asked all callers to wait; 0 if it did not ask.
    """

    def __init__(
        self,
        detail: str,
        *,
        is_outage: bool = False,
        is_retryable: bool = False,
        retry_delay_s: float = 0.0,
    ) -> None:
        super().__init__(detail)
        self.is_outage = is_outage
        self.is_retryable = is_retryable
        self.retry_delay_s = retry_delay_s


def _retry_delay_s(error: errors.APIError) -> float:
    """The `retryDelay` among the details of Gemini's error, or 0 if there is none."""
    match error.details:
        case {"error": {"details": list(details)}}:
            for detail in details:
                match detail:
                    case {"retryDelay": str(text)} if duration := _DURATION.fullmatch(text):
                        return min(float(duration[1]), _MAX_RETRY_DELAY_S)
    return 0.0


def _explain(error: errors.APIError) -> GeminiError:
    """Turns an HTTP error of Gemini's into its cause, and the setting that mends it."""
    code = error.code
    if code == 429 or code >= 500:
        cause = "Gemini's rate limit or quota is used up" if code == 429 else "Gemini failed"
        return GeminiError(
            f"{cause} ({code}).",
            is_outage=True,
            is_retryable=True,
            retry_delay_s=_retry_delay_s(error),
        )
    if code == 402:
        detail = "Gemini asks for payment (402). Check the billing of the key's project."
    elif error.status == "FAILED_PRECONDITION":
        detail = (
            f"Gemini does not serve this project ({code} FAILED_PRECONDITION). Check its billing, "
            "and that Gemini is offered in this server's region."
        )
    elif code in (401, 403) or "api key" in str(error.message).lower():
        detail = f"Gemini refused the key ({code}). Check GEMINI_API_KEY."
    elif code == 404:
        detail = (
            "Gemini does not know the model (404). Check METIER_GEMINI_MODEL. A preview model may "
            "need GOOGLE_GENAI_API_VERSION=v1beta."
        )
    else:
        # This prompt may be the cause, so one caller's titles must not pause another's calls.
        return GeminiError(
            f"Gemini refused the request ({code}). If it refuses all, check that "
            "METIER_GEMINI_MODEL gives JSON and takes a prompt with this many candidates."
        )
    return GeminiError(detail, is_outage=True)


def _read_ranking(reply: types.GenerateContentResponse, prompt: Prompt) -> list[int]:
    """The candidate numbers in a reply, best first. Raises `GeminiError` if it has none."""
    finish = reply.candidates[0].finish_reason if reply.candidates else None
    if finish == types.FinishReason.MAX_TOKENS:
        raise GeminiError("Gemini's reply was cut off (MAX_TOKENS).")
    blocked = reply.prompt_feedback and reply.prompt_feedback.block_reason
    if blocked or finish not in (None, types.FinishReason.STOP):
        raise GeminiError("Gemini blocked the request or its reply.")
    if not reply.text:
        raise GeminiError("Gemini's reply was empty.")
    try:
        ranking = prompt.valid_numbers(json.loads(reply.text)["ranking"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise GeminiError("Gemini's reply was not the JSON that was asked for.") from None
    if not ranking:
        raise GeminiError("Gemini's ranking was empty, or named no candidate.")
    return ranking


class Gemini:
    """Calls Gemini through Google's SDK, with retries. All calls run on one event loop."""

    def __init__(self, settings: Settings, key: str) -> None:
        self._model = settings.gemini_model
        options = types.HttpOptions(base_url=settings.gemini_base_url)
        self._client = genai.Client(vertexai=False, api_key=key, http_options=options)
        # The end of the last `retryDelay`, on the event loop's clock. It holds for every prompt.
        self._no_calls_until = 0.0

    async def _call_once(self, prompt: Prompt) -> list[int]:
        config = types.GenerateContentConfig(
            system_instruction=prompt.instructions,
            response_mime_type="application/json",
            response_schema=_Ranking,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        try:
            reply = await self._client.aio.models.generate_content(
                model=self._model, contents=prompt.data, config=config
            )
        except errors.APIError as error:
            raise _explain(error) from None
        except (ValueError, TypeError, AttributeError):
            detail = "Gemini's server sent a reply that is not its JSON."
            raise GeminiError(detail, is_outage=True) from None
        except Exception as error:  # the SDK lets its HTTP libraries' own errors through
            detail = f"Gemini could not be reached ({type(error).__name__})."
            raise GeminiError(detail, is_outage=True, is_retryable=True) from None
        if usage := reply.usage_metadata:
            metrics.GEMINI_TOKENS.labels("input").inc(max(0, usage.prompt_token_count or 0))
            written = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
            metrics.GEMINI_TOKENS.labels("output").inc(max(0, written))
        return _read_ranking(reply, prompt)

    async def _wait_out_retry_delay(self, deadline: float) -> None:
        """Sleeps while Gemini wants no calls. Fails at once if that would use up the time."""
        now = asyncio.get_running_loop().time
        while (wait := self._no_calls_until - now()) > 0:
            if not _has_time_after(wait, deadline):
                raise GeminiError(
                    f"Calls to Gemini are paused for {wait:.0f} s more, as it asked. "
                    "Its rate limit or quota is used up, or it is overloaded."
                )
            await asyncio.sleep(wait)

    async def rank(self, prompt: Prompt, deadline: float) -> list[int]:
        """The numbers of the candidates that Gemini chose, best first.

        Raises `GeminiError` if there are none by `deadline`, a time on the event loop's clock.
        """
        waits = iter(_RETRY_WAITS_S)
        while True:
            await self._wait_out_retry_delay(deadline)
            outcome = "failed"
            try:
                async with asyncio.timeout_at(deadline):
                    ranking = await self._call_once(prompt)
                outcome = "ok"
                return ranking
            except TimeoutError:
                outcome = "timeout"
                detail = "Gemini timed out (METIER_GEMINI_TIMEOUT_S)."
                raise GeminiError(detail, is_outage=True) from None
            except GeminiError as error:
                delay_ends = asyncio.get_running_loop().time() + error.retry_delay_s
                self._no_calls_until = max(self._no_calls_until, delay_ends)
                wait = next(waits, None) if error.is_retryable else None
                if wait is None or not _has_time_after(max(wait, error.retry_delay_s), deadline):
                    raise
            finally:
                metrics.GEMINI_CALLS.labels(outcome).inc()
            await asyncio.sleep(wait)

    async def close(self) -> None:
        """Closes the SDK's connections."""
        await self._client.aio.aclose()


def _has_time_after(wait_s: float, deadline: float) -> bool:
    """Whether a wait would leave at least half of the remaining time for the call after it."""
    return asyncio.get_running_loop().time() + 2 * wait_s <= deadline
