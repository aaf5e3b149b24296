import pytest

from metier import MetierError
from metier.catalog import builtin

MODES = pytest.mark.parametrize("mode", ["accurate", "fast"])


def occupation(metier, title, **options):
    found = metier.match_job_title(title, **options).occupation
    return found and found.id


@MODES
@pytest.mark.parametrize("language", ["C++", "C#", "C", "Java"])
def test_symbols_count(metier, language, mode):
    candidates = ["C Programmer", "C# Programmer", "C++ Programmer", "Java Programmer"]
    reply = metier.match_job_title(f"{language} Developer", candidates=candidates, mode=mode)
    assert reply.matches[0].title == f"{language} Programmer"


def test_target_languages(metier):
    def languages(title, **options):
        return {match.language for match in metier.match_job_title(title, **options).matches}

    assert languages("Koch") == {"de"}
    assert languages("Koch", target_language="zh_TW") == {"zh"}
    assert languages("Cuisinier", language="fr") == {"en"}
    assert len(languages("Koch", target_language="any")) > 1


def test_a_title_is_shown_once_in_the_form_of_the_query(metier):
    titles = [match.title for match in metier.match_job_title("Köchin", top_k=30).matches]
    assert titles[0] == "Köchin"
    assert "Koch" not in titles
    assert metier.match_job_title("Koch").matches[0].title == "Koch"


@MODES
@pytest.mark.parametrize("target", ["en", "any"])
def test_filters_still_fill_the_list(metier, mode, target):
    options = {"top_k": 60, "mode": mode, "target_language": target}
    matches = metier.match_job_title(
        "Accountant", one_per_occupation=True, exclude_query=True, **options
    ).matches
    assert len({match.occupation.id for match in matches}) == len(matches) == 60
    assert "accountant" not in [match.title.lower() for match in matches]
    order = [(-match.score, match.id) for match in matches]
    assert order == sorted(order)
    assert 0 <= matches[-1].score <= matches[0].score < 1


def test_an_ambiguous_title_takes_one_place(metier):
    titles = [match.title for match in metier.match_job_title("Mechatroniker").matches]
    assert len(set(titles)) == 10


def test_min_score_shortens_the_list_but_keeps_the_occupation(metier):
    reply = metier.match_job_title("Night porter for a small hotel", min_score=1)
    assert reply.matches == []
    assert (
        reply.occupation
        == metier.match_job_title("Night porter for a small hotel", top_k=99).occupation
    )


def test_candidates_all_come_back_and_ties_break_by_id(metier):
    candidates = [{"id": f"n{number:02}", "title": "Nurse"} for number in reversed(range(40))] + [
        "Pilot"
    ]
    reply = metier.match_job_title(
        "Krankenpfleger", candidates=candidates, top_k=3, target_language="zh"
    )
    assert [match.id for match in reply.matches] == ["n00", "n01", "n02"]
    everything = metier.match_job_title("Krankenpfleger", candidates=candidates, top_k=100).matches
    assert (len(everything), everything[-1].id) == (41, "40")


def test_repeated_candidate_ids_are_refused(metier):
    with pytest.raises(MetierError, match="'0'"):
        metier.match_job_title("Nurse", candidates=["Midwife", {"id": "0", "title": "Pilot"}])


@MODES
def test_a_result_does_not_depend_on_its_batch(metier, resources, mode):
    titles = [f"{title.forms[0]} x" for title in builtin.load().titles[::400]] + [
        "long title " * 40
    ]
    recent = resources.models["accurate"].base._tuned._recent
    for one, many in (
        (metier.match_job_title, metier.match_job_title_batch),
        (metier.predict_skills, metier.predict_skills_batch),
    ):
        recent.clear()
        together = many(titles, mode=mode)
        recent.clear()
        assert together == [one(title, mode=mode) for title in titles]


def test_umlaut_spellings_are_one_title_only_in_german(metier):
    def score(title, candidate):
        return metier.match_job_title(title, candidates=[candidate]).matches[0].score

    assert score("Gaertner", "Gärtner") == score("Gärtner", "Gaertner") == 0.999
    assert score("Gartner", "Gärtner") == 0.999
    assert score("Pot", "Poet") <= 0.99
    assert metier.match_job_title("Pot", target_language="any").matches[0].score <= 0.99
