"""Classifies and analyses a batch of ads, and extracts the skills of a batch of texts."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from metier.ads import digest, linking, mentions, occupation, runners_up, trade
from metier.ads.mentions import Asked
from metier.ads.reader import Link
from metier.ads.reading import Reading
from metier.engine.checked_batch import CheckedBatch
from metier.engine.corrected import Corrected
from metier.engine.resources import Resources
from metier.results import (
    Analysis,
    Batch,
    Classification,
    Extraction,
    MentionedSkill,
    Notice,
    Section,
)
from metier.runtime import metrics
from metier.runtime.cancellation import checkpoint
from metier.schemas import limits
from metier.schemas.ads import (
    LIKELY,
    Ad,
    AdsRequest,
    AnalysisBatchRequest,
    BatchText,
    ExtractionBatchRequest,
)
from metier.schemas.base import Mode
from metier.schemas.blank import is_blank
from metier.search.open_catalog import OpenCatalog
from metier.search.skill_pool import SkillPool
from metier.skills import prediction
from metier.text import language, markup
from metier.text.markup import Page
from metier.titles import coding

# So much of a text tells its language where it is short, and stands for it where it has no phrase.
_OPENING_CHARS = 200


@dataclass(frozen=True)
class _Ad:
    """An ad that can be served."""

    title: str
    """The caller's, without markup. It may be empty."""
    source: str
    page: Page


def _checked(resources: Resources, title: str, text: str) -> _Ad:
    limits.check_ad(resources.settings, title, text)
    plain, page = markup.plain(title), markup.read(text)
    if is_blank(plain + page.title + page.text):
        raise limits.empty_ad()
    return _Ad(title="" if is_blank(plain) else plain, source=text, page=page)


def _check_ads(resources: Resources, ads: Sequence[Ad]) -> CheckedBatch[_Ad]:
    limits.check_lists(resources.settings, {"ads": ads})
    return CheckedBatch(ads, lambda ad: _checked(resources, ad.title or "", ad.text or ""))


def _language(resources: Resources, ad: _Ad, read: Reading) -> str:
    """That of the ad's own sentences or, where those are too few to tell, of its first words."""
    text = read.own_text()
    opening = f"{ad.title or ad.page.title} {text[:_OPENING_CHARS]}"
    return language.of_text(text) or resources.reader.languages([opening])[0]


def _classification(resources: Resources, ad: _Ad, read: Reading, code: str) -> Classification:
    found = digest.of_reading(ad.title, read)
    return resources.classifier.classify(found, ad.title or read.title, code)


def classify(resources: Resources, request: AdsRequest) -> Batch[Classification]:
    """The class of each ad."""
    _ = resources.classifier  # refuses the whole batch where it is switched off
    batch, replies = _check_ads(resources, request.ads), []
    metrics.BATCH_SIZE.labels("ads").observe(len(batch.valid))
    for ad in batch.valid:
        checkpoint()
        read = resources.ad_reader.read(ad.page, "accurate")
        replies.append(_classification(resources, ad, read, _language(resources, ad, read)))
    return batch.answer(replies)


def versions(resources: Resources, opened: OpenCatalog, mode: Mode) -> dict[str, str]:
    """The `model` and `catalog` of a reply that the reader has shaped."""
    found = resources.versions(opened, mode)
    both = hashlib.sha256(f"{found['model']} {resources.ad_reader.model}".encode()).hexdigest()
    return found | {"model": f"{found['model'].rpartition('@')[0]}@{both[:10]}"}


def skill_pool(resources: Resources, opened: OpenCatalog, mode: Mode) -> SkillPool:
    """The skills to which a mode links phrases."""
    return opened.skills(resources.link_model if mode == "accurate" else resources.models[mode])


class _SkillFinder:
    """Finds one catalog's skills in the texts of one request."""

    def __init__(
        self, resources: Resources, request: AnalysisBatchRequest | ExtractionBatchRequest
    ) -> None:
        self._resources, self._mode = resources, request.mode
        self._given = None if request.language is None else language.primary(request.language)
        self.opened = resources.registry.get(request.catalog)
        self._target = language.check_target(request.target_language, self.opened.label_languages)
        self.versions = versions(resources, self.opened, request.mode)

    def read(self, ad: _Ad) -> tuple[Reading, str, list[Link]]:
        """An ad's reading, its language, and its links."""
        checkpoint()
        resources, reader = self._resources, self._resources.ad_reader
        read, pool = reader.read(ad.page, self._mode, with_requirements=True), self.pool
        code = self._given or _language(resources, ad, read)
        if self._mode == "fast":
            return read, code, reader.link_names(read, code, pool)
        return read, code, reader.link(read, code, pool, resources.link_model)

    @property
    def pool(self) -> SkillPool:
        return skill_pool(self._resources, self.opened, self._mode)

    def label_language(self, code: str) -> str:
        return language.of_labels(self._target, code)

    def shown(self, found: Sequence[Asked], code: str) -> list[MentionedSkill]:
        index, labels = self.pool.index, self.label_language(code)
        return [
            MentionedSkill(
                **index.reply_fields(one.row, labels),
                spans=one.spans,
                score=one.score,
                requirement=one.requirement,
            )
            for one in found
        ]


def _length_warnings(read: Reading) -> list[Notice]:
    detail = "The text is far longer than an ad. In its last part, only skills' names were found."
    return [Notice(code="names_only", detail=detail)] if read.tags.words.truncated else []


def _extract(
    resources: Resources, request: ExtractionBatchRequest, finder: _SkillFinder, ad: _Ad
) -> Extraction:
    read, code, links = finder.read(ad)
    found = mentions.skills(read, ad.source, links)
    wants_more = request.min_score < mentions.RUNNER_UP and len(found) < request.top_k
    if wants_more and request.mode == "accurate":
        negated = {link.rows.item(0) for link in links if link.candidate.kind == "not_needed"}
        kept = [link for link in links if link.candidate.kind != "not_needed"]
        texts = [*(link.candidate.text for link in kept), read.own_text()[:_OPENING_CHARS]]
        vectors = linking.encode(resources.link_model, texts, code)
        ranked = runners_up.relevance(
            *resources.ad_reader.prepare(finder.pool), kept, texts, vectors
        )
        left_out, count = negated | {one.row for one in found}, request.top_k - len(found)
        found += mentions.runners_up(read, ad.source, kept, ranked, left_out, count)
    found = [one for one in found if one.score >= request.min_score]
    return Extraction(
        language=code,
        skills=finder.shown(found[: request.top_k], code),
        other_phrases=mentions.other_phrases(read, ad.source, links),
        warnings=_length_warnings(read),
        **finder.versions,
    )


def extract(resources: Resources, request: ExtractionBatchRequest) -> Batch[Extraction]:
    """The skills that each text asks for."""
    limits.check_lists(resources.settings, {"texts": request.texts})
    limits.check_results(resources.settings, request.texts, request.top_k, None)
    finder = _SkillFinder(resources, request)

    def check(item: str | BatchText) -> _Ad:
        return _checked(resources, "", item if isinstance(item, str) else item.text)

    batch = CheckedBatch(request.texts, check)
    return batch.answer([_extract(resources, request, finder, ad) for ad in batch.valid])


def _sections(read: Reading) -> list[Section]:
    spans = (read.page.excerpt.source_span(one.start, one.end) for one in read.sections)
    return [
        Section(kind=one.kind, start=start, end=end)
        for one, (start, end) in zip(read.sections, spans, strict=True)
    ]


def _add_occupation(
    resources: Resources,
    request: AnalysisBatchRequest,
    finder: _SkillFinder,
    answer: Analysis,
    read: Reading,
    links: Sequence[Link],
) -> None:
    """Fills in what follows from the title."""
    model, title = resources.models[request.mode], answer.title or ""
    labels = finder.label_language(answer.language)
    as_posted = resources.reader.read(resources.models["fast"], [title], [answer.language])
    answer.seniority, answer.level = as_posted.seniorities[0], as_posted.levels[0]
    work = read.text_of("duties", "requirements")
    queries = resources.reader.read(model, [trade.of_title(title)], [answer.language], [work])
    index, pool = finder.opened.titles(model).occupations, finder.opened.skills(model)
    queries = occupation.settle(index, queries, pool, links)
    coded = coding.code(index, queries)
    corrected = Corrected(resources, finder.opened, as_posted, model)
    answer.occupation = corrected.occupations(coded, [labels])[0]
    if answer.occupation:
        named = {pool.index.rows[skill.id] for skill in answer.mentioned_skills}
        predictor = prediction.predictor(pool, corrected.for_skills(queries))
        ranking = predictor.ranking(0, request.top_k + len(named))
        others = [one for one in ranking if one[0] not in named][: request.top_k]
        answer.implied_skills = predictor.explain(0, others, labels)


def _analyze(
    resources: Resources, request: AnalysisBatchRequest, finder: _SkillFinder, ad: _Ad
) -> Analysis:
    read, code, links = finder.read(ad)
    found = [one for one in mentions.skills(read, ad.source, links) if one.score >= LIKELY]
    answer = Analysis(
        title=ad.title or read.title,
        language=code,
        classification=None,
        occupation=None,
        seniority=None,
        level=None,
        mentioned_skills=finder.shown(sorted(found, key=lambda one: one.spans[0].start), code),
        implied_skills=[],
        warnings=_length_warnings(read),
        other_phrases=mentions.other_phrases(read, ad.source, links),
        sections=_sections(read),
        **finder.versions,
    )
    if answer.title:
        _add_occupation(resources, request, finder, answer, read, links)
    else:
        answer.warnings.append(Notice("no_title", "Found no job title in the text. Send `title`."))
    if code != "de":
        answer.warnings.append(Notice("not_german", "Only German ads are classified."))
    elif resources.settings.ads == "off":
        answer.warnings.append(Notice("ads_off", "METIER_ADS=off leaves ads unclassified."))
    else:
        # The class is that of /classify-ad in either mode.
        full = read if request.mode == "accurate" else resources.ad_reader.read(ad.page, "accurate")
        answer.classification = _classification(resources, ad, full, code)
    return answer


def analyze(resources: Resources, request: AnalysisBatchRequest) -> Batch[Analysis]:
    """Each ad's sections, occupation, level and skills, and the class of a German one."""
    limits.check_results(resources.settings, request.ads, request.top_k, None)
    finder = _SkillFinder(resources, request)
    batch = _check_ads(resources, request.ads)
    return batch.answer([_analyze(resources, request, finder, ad) for ad in batch.valid])
