"""Classifies and analyses a batch of ads."""

from collections.abc import Sequence

from metier.ads import analysis, classifier
from metier.ads.digest import Digest
from metier.encoders.profiles import TitleModel
from metier.engine.checked_batch import CheckedBatch
from metier.engine.corrected import Corrected
from metier.engine.resources import Resources
from metier.results import Analysis, Batch, Classification, MentionedSkill, Notice
from metier.runtime.cancellation import checkpoint
from metier.schemas import limits
from metier.schemas.ads import Ad, AdsRequest, AnalysisBatchRequest
from metier.schemas.blank import is_blank
from metier.search.occupation_index import OccupationIndex
from metier.search.open_catalog import OpenCatalog
from metier.skills import prediction
from metier.text import language, markup
from metier.titles import coding

# A piece of the text that is further from every known title is not taken for the ad's.
_LIKE_A_TITLE = 0.72
_OPENING_CHARS = 200


def _check(resources: Resources, ads: Sequence[Ad]) -> CheckedBatch[tuple[Ad, Digest]]:
    limits.check_lists(resources.settings, {"ads": ads})

    def check(ad: Ad) -> tuple[Ad, Digest]:
        limits.check_ad(resources.settings, ad.title or "", ad.text or "")
        return ad, classifier.read(ad.title or "", ad.text or "")

    return CheckedBatch(ads, check)


def _opening_languages(resources: Resources, digests: Sequence[Digest]) -> list[str]:
    """The language of each ad's first words, for an ad that is too short to tell otherwise."""
    return resources.reader.languages([f"{d.title} {d.body[:_OPENING_CHARS]}" for d in digests])


def classify(resources: Resources, request: AdsRequest) -> Batch[Classification]:
    """The class of each ad."""
    model = resources.classifier
    batch = _check(resources, request.ads)
    digests = [digest for _, digest in batch.valid]
    return batch.answer(model.classify(digests, _opening_languages(resources, digests)))


def _find_title(
    resources: Resources, page: markup.Page, model: TitleModel, occupations: OccupationIndex
) -> str | None:
    pieces = [piece for piece in analysis.possible_titles(page) if not is_blank(piece[0])]
    if not pieces:
        return None
    queries = resources.reader.read(model, [analysis.trade_of(text) for text, _ in pieces])
    coded = coding.code(occupations, queries)
    likely = [
        (coded.evidence[row, 0] + bonus, -row, text)
        for row, (text, bonus) in enumerate(pieces)
        if coded.is_job[row] and coded.evidence[row, 0] > _LIKE_A_TITLE
    ]
    return max(likely)[2] if likely else None


def _analyze(
    resources: Resources,
    request: AnalysisBatchRequest,
    opened: OpenCatalog,
    ad: Ad,
    ad_language: str,
    label_language: str,
) -> Analysis:
    model = resources.models[request.mode]
    pool, page = opened.skills(model), markup.read(ad.text or "")
    title: str | None = " ".join(markup.read(ad.title or "").text.split())
    if is_blank(title or ""):
        title = _find_title(resources, page, model, pool.own.graph.occupations)
    named = analysis.named_skills(page, ad.text or "", pool.index.by_name)
    answer = Analysis(
        title=title,
        language=ad_language,
        classification=None,
        occupation=None,
        seniority=None,
        mentioned_skills=[
            MentionedSkill(**pool.index.reply_fields(row, label_language), spans=spans)
            for row, spans in named.items()
        ],
        implied_skills=[],
        warnings=[],
        **resources.versions(opened, request.mode),
    )
    if not title:
        answer.warnings.append(Notice("no_title", "Found no job title in the text. Send `title`."))
        return answer
    as_posted = resources.reader.read(resources.models["fast"], [title])
    answer.seniority, answer.level = as_posted.seniorities[0], as_posted.levels[0]
    queries = resources.reader.read(model, [analysis.trade_of(title)], [ad_language])
    coded = coding.code(opened.titles(model).occupations, queries)
    corrected = Corrected(resources, opened, as_posted, model)
    answer.occupation = corrected.occupations(coded, [label_language])[0]
    if answer.occupation:
        predictor = prediction.predictor(pool, corrected.for_skills(queries))
        ranking = predictor.ranking(0, request.top_k + len(named))
        others = [one for one in ranking if one[0] not in named][: request.top_k]
        answer.implied_skills = predictor.explain(0, others, label_language)
    return answer


def analyze(resources: Resources, request: AnalysisBatchRequest) -> Batch[Analysis]:
    """Each ad's occupation, level and skills, and the class of a German one."""
    limits.check_results(resources.settings, request.ads, request.top_k, None)
    given = None if request.language is None else language.primary(request.language)
    opened = resources.registry.get(request.catalog)
    target = language.check_target(request.target_language, opened.label_languages)
    batch = _check(resources, request.ads)
    guesses = _opening_languages(resources, [digest for _, digest in batch.valid])
    replies = []
    for (ad, digest), guess in zip(batch.valid, guesses, strict=True):
        checkpoint()
        code = given or language.of_text(digest.body) or guess
        answer = _analyze(resources, request, opened, ad, code, language.of_labels(target, code))
        if code != "de":
            answer.warnings.append(Notice("not_german", "Only German ads are classified."))
        elif resources.settings.ads == "off":
            answer.warnings.append(Notice("ads_off", "METIER_ADS=off leaves ads unclassified."))
        else:
            answer.classification = resources.classifier.classify([digest], ["de"])[0]
        replies.append(answer)
    return batch.answer(replies)
