import pytest
from rerank.servers import KEY, refusal

RETRY_INFO = "type.googleapis.com/google.rpc.RetryInfo"
OUTAGES = {
    "billing": refusal(402, "Your prepaid credits are used up."),
    "region": refusal(400, "User location is not supported.", "FAILED_PRECONDITION"),
    "GEMINI_API_KEY": refusal(400, "API key not valid.", "INVALID_ARGUMENT"),
    "METIER_GEMINI_MODEL": refusal(404, "No such model.", "NOT_FOUND"),
}


def rate_limit(delay):
    details = [{"@type": "QuotaFailure"}, {"@type": RETRY_INFO, "retryDelay": delay}]
    return refusal(429, "Quota exceeded.", "RESOURCE_EXHAUSTED", details=details)


@pytest.mark.parametrize("cause", OUTAGES)
def test_a_refusal_of_every_call_names_its_own_cause_and_pauses_calls(ranker, gemini, cause):
    gemini.replies = [OUTAGES[cause]]
    rank = ranker()
    details = [rank(f"Nurse {number}").detail for number in range(7)]
    assert len(gemini.calls) == 5
    assert "paused" in details[-1]
    for detail in details:
        assert cause in detail and KEY not in detail
        assert ("METIER_GEMINI_MODEL" in detail) == (cause == "METIER_GEMINI_MODEL")


def test_a_refusal_of_one_prompt_pauses_no_other(ranker, gemini):
    gemini.replies[:0] = [refusal(400, "Too many tokens near 'keyboard'.", "INVALID_ARGUMENT")] * 6
    rank = ranker()
    assert [rank(f"Nurse {number}").status for number in range(7)] == ["failed"] * 6 + ["applied"]


def test_a_short_retry_delay_is_waited_out(ranker, gemini):
    gemini.replies.insert(0, rate_limit("1.5s"))
    assert ranker(gemini_timeout_s=60)().status == "applied"
    first, second = gemini.times
    assert second - first >= 1.5


def test_a_long_retry_delay_stops_all_calls_and_the_cache_still_serves(ranker, gemini):
    gemini.replies.append(rate_limit("600s"))
    rank = ranker()
    assert rank("Nurse").status == "applied"
    assert "429" in rank("Pilot").detail
    assert "paused" in rank("Baker").detail
    assert (rank("Nurse").status, len(gemini.calls)) == ("cached", 2)


@pytest.mark.parametrize("delay", ["soon", "-5s", "nans", 30, None])
def test_an_unreadable_retry_delay_gives_the_usual_retry(ranker, gemini, delay):
    gemini.replies.insert(0, rate_limit(delay))
    assert (ranker()().status, len(gemini.calls)) == ("applied", 2)


@pytest.mark.parametrize(("variable", "path"), [("", "/v1/"), ("v1beta", "/v1beta/")])
def test_the_api_version_can_be_chosen(ranker, gemini, monkeypatch, variable, path):
    monkeypatch.setenv("GOOGLE_GENAI_API_VERSION", variable)
    assert ranker()().status == "applied"
    assert gemini.calls[0]["path"].startswith(path)
