"""One ranking from Gemini, or a plain reason why there is none."""

import asyncio
import json

from google import genai
from google.genai import errors, types
from pydantic import BaseModel

from metier.rerank.prompt import Prompt
from metier.runtime import metrics
from metier.runtime.settings import Settings

_RETRY_AFTER_S = (0.25, 0.75)


class Ranking(BaseModel):
    ranking: list[int]


class GeminiError(Exception):
    """The message is Metier's own: the server's might repeat the key or a title."""

    def __init__(self, detail: str, *, outage: bool = False, passing: bool = False) -> None:
        super().__init__(detail)
        # The service failed, rather than this one question.
        self.outage = outage
        # Worth another try at once.
        self.passing = passing


def _refusal(error: errors.APIError) -> GeminiError:
    if error.code == 429:
        return GeminiError(
            "Gemini's rate limit or quota is used up (429).", outage=True, passing=True
        )
    if error.code >= 500:
        return GeminiError(f"Gemini had a server error ({error.code}).", outage=True, passing=True)
    if error.code in (401, 403) or "key" in str(error.message).lower():
        return GeminiError(
            f"Gemini refused the key ({error.code}). Check GEMINI_API_KEY.", outage=True
        )
    detail = f"Gemini refused the request ({error.code}). Check METIER_GEMINI_MODEL."
    return GeminiError(detail, outage=error.code == 404)


def _choices(reply: types.GenerateContentResponse, prompt: Prompt) -> list[int]:
    finish = reply.candidates[0].finish_reason if reply.candidates else None
    if finish == types.FinishReason.MAX_TOKENS:
        raise GeminiError("Gemini's reply was cut off (MAX_TOKENS).")
    blocked = reply.prompt_feedback and reply.prompt_feedback.block_reason
    if blocked or finish not in (None, types.FinishReason.STOP):
        raise GeminiError("Gemini blocked the request or its reply.")
    if not reply.text:
        raise GeminiError("Gemini's reply was empty.")
    try:
        choices = prompt.choices(json.loads(reply.text)["ranking"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise GeminiError("Gemini's reply was not the JSON that was asked for.") from None
    if not choices:
        raise GeminiError("Gemini's ranking was empty, or named no candidate.")
    return choices


class Gemini:
    def __init__(self, settings: Settings, key: str) -> None:
        self._model = settings.gemini_model
        options = types.HttpOptions(base_url=settings.gemini_base_url)
        self._client = genai.Client(vertexai=False, api_key=key, http_options=options)

    async def _ask(self, prompt: Prompt) -> list[int]:
        config = types.GenerateContentConfig(
            system_instruction=prompt.instructions,
            response_mime_type="application/json",
            response_schema=Ranking,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        try:
            reply = await self._client.aio.models.generate_content(
                model=self._model, contents=prompt.data, config=config
            )
        except errors.APIError as error:
            raise _refusal(error) from None
        except (ValueError, TypeError, AttributeError):
            raise GeminiError(
                "Gemini's server sent a reply that is not its JSON.", outage=True
            ) from None
        except Exception as error:  # the SDK lets its HTTP libraries' own errors through
            detail = f"Gemini could not be reached ({type(error).__name__})."
            raise GeminiError(detail, outage=True, passing=True) from None
        if usage := reply.usage_metadata:
            metrics.GEMINI_TOKENS.labels("input").inc(max(0, usage.prompt_token_count or 0))
            written = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
            metrics.GEMINI_TOKENS.labels("output").inc(max(0, written))
        return _choices(reply, prompt)

    async def rank(self, prompt: Prompt, deadline: float) -> list[int]:
        """The numbers of the chosen candidates. `deadline` is on the event loop's clock."""
        waits = iter(_RETRY_AFTER_S)
        while True:
            outcome = "failed"
            try:
                async with asyncio.timeout_at(deadline):
                    choices = await self._ask(prompt)
                outcome = "ok"
                return choices
            except TimeoutError:
                outcome = "timeout"
                raise GeminiError(
                    "Gemini timed out (METIER_GEMINI_TIMEOUT_S).", outage=True
                ) from None
            except GeminiError as error:
                wait = next(waits, None) if error.passing else None
                if wait is None or asyncio.get_running_loop().time() + 2 * wait > deadline:
                    raise
            finally:
                metrics.GEMINI_CALLS.labels(outcome).inc()
            await asyncio.sleep(wait)

    async def close(self) -> None:
        await self._client.aio.aclose()
