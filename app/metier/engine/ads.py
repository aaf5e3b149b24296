"""Classifies and analyses a batch of ads."""

from collections.abc import Sequence

from metier.ads import analysis, classifier
from metier.ads.digest import Digest
from metier.encoders.models import TitleModel
from metier.engine.core import Core, Intake, label_language, target_language
from metier.engine.opened import OpenCatalog
from metier.results import Analysis, Classification, Failure, MentionedSkill, Notice
from metier.schemas import limits
from metier.schemas.requests import Ad, AnalysisOptions
from metier.skills.prediction import Predictor
from metier.text import language, markup
from metier.text.normalize import is_blank
from metier.text.seniority import seniority
from metier.titles.coding import Coder
from metier.titles.queries import Queries

# A piece of the text that is further from every known title is not taken for the ad's.
_LIKE_A_TITLE = 0.72
_OPENING_CHARS = 200


def _intake(core: Core, ads: Sequence[Ad]) -> Intake[tuple[Ad, Digest]]:
    limits.check_lists(core.settings, {"ads": ads})

    def accept(ad: Ad) -> tuple[Ad, Digest]:
        limits.check_ad(core.settings, ad.title or "", ad.text or "")
        return ad, classifier.read(ad.title or "", ad.text or "")

    return Intake(ads, [getattr(ad, "id", None) for ad in ads], accept)


def _short_languages(core: Core, digests: Sequence[Digest]) -> list[str]:
    openings = [f"{digest.title} {digest.body[:_OPENING_CHARS]}" for digest in digests]
    return Queries(core.models["fast"], openings).languages if openings else []


def classify(core: Core, ads: Sequence[Ad]) -> list[Classification | Failure]:
    model = core.classifier
    intake = _intake(core, ads)
    digests = [digest for _, digest in intake.accepted]
    return intake.answers(model.classify(digests, _short_languages(core, digests)))


def _find_title(page: markup.Page, model: TitleModel, coder: Coder) -> str | None:
    if not (
        pieces := [piece for piece in analysis.possible_titles(page) if not is_blank(piece[0])]
    ):
        return None
    coding = coder.code(Queries(model, [analysis.trade_of(text) for text, _ in pieces]))
    likely = [
        (cosine + bonus, -place, text)
        for place, ((text, bonus), cosine) in enumerate(
            zip(pieces, coding.evidence[:, 0], strict=True)
        )
        if coding.is_job[place] and cosine > _LIKE_A_TITLE
    ]
    return max(likely)[2] if likely else None


def _analyze(
    core: Core,
    ad: Ad,
    digest: Digest,
    spoken: str,
    options: AnalysisOptions,
    opened: OpenCatalog,
    labels: str,
) -> Analysis:
    model = core.models[options.mode]
    pool, coder = opened.skills(model), opened.titles(model).coder
    page = markup.read(ad.text or "")
    title = " ".join(markup.read(ad.title or "").text.split())
    found = _find_title(page, model, pool.own.graph.coder) if is_blank(title) else title
    named = analysis.named_skills(page, ad.text or "", pool.index.finder)
    mentioned = [
        MentionedSkill(**pool.index.shown(row, labels), spans=spans) for row, spans in named.items()
    ]
    versions = (model.info.model, opened.catalog.reference)
    answer = Analysis(found, spoken, None, None, None, mentioned, [], [], *versions)

    if found:
        answer.seniority = seniority(model.reader.prepare(found))
        queries = Queries(model, [analysis.trade_of(found)], [spoken])
        answer.occupation = coder.answers(coder.code(queries), [labels])[0]
        if answer.occupation:
            predictor = Predictor(pool, queries)
            ranking = predictor.ranking(0, options.top_k + len(named), None)
            others = [one for one in ranking if one[0] not in named][: options.top_k]
            answer.implied_skills = predictor.skills(0, others, labels)
    else:
        answer.warnings.append(Notice("no_title", "Found no job title in the text. Send `title`."))

    if spoken != "de":
        answer.warnings.append(Notice("not_german", "Only German ads are classified."))
    elif core.settings.ads == "off":
        answer.warnings.append(Notice("ads_off", "METIER_ADS=off leaves ads unclassified."))
    else:
        answer.classification = core.classifier.classify([digest], ["de"])[0]
    return answer


def analyze(core: Core, ads: Sequence[Ad], options: AnalysisOptions) -> list[Analysis | Failure]:
    limits.check_results(core.settings, ads, options.top_k, None)
    given = None if options.language is None else language.primary(options.language)
    opened = core.library.get(options.catalog)
    target = target_language(options.target_language, opened.label_languages)
    intake = _intake(core, ads)
    guesses = _short_languages(core, [digest for _, digest in intake.accepted])
    replies = []
    for (ad, digest), guess in zip(intake.accepted, guesses, strict=True):
        spoken = given or language.of_text(digest.body) or guess
        replies.append(
            _analyze(core, ad, digest, spoken, options, opened, label_language(target, spoken))
        )
    return intake.answers(replies)
