"""Accepts a sheet as a job, and runs that job while nobody waits for it."""

import logging
from pathlib import Path

from metier.engine import Engine, Part
from metier.enrich import files
from metier.enrich.enricher import Enricher
from metier.enrich.inputs import InputColumns
from metier.enrich.job_rows import RowCollector
from metier.enrich.job_store import Claim, JobStore, Progress, Submission
from metier.errors import MetierError
from metier.runtime.cancellation import Cancelled, checkpoint
from metier.runtime.files import disk_full
from metier.tables.reading import open_table

# Progress is reported, and a cancel is noticed, after each batch. These take a few seconds at most.
_BATCH_TITLES, _BATCH_ADS = 200, 8
# A correction that a colleague saves changes the catalog, and a sheet must not mix two versions.
_ATTEMPTS = 3

log = logging.getLogger(__name__)


def submit(engine: Engine, store: JobStore, submission: Submission, source: Path) -> Claim:
    """Refuses what the file's header and the options show to be wrong, and stores the job."""
    job = submission.job
    job.check()
    InputColumns(open_table(source, job.column, submission.layout), job)
    part: Part = "titles" if job.task == "titles" else "skills"
    # The engine checks its options only once the catalog is indexed, which can take minutes.
    if job.task == "ads" or engine.is_prepared(job.catalog, part, job.mode):
        Enricher(engine, job)
    checkpoint()  # a client that has left would never learn the id
    return store.add(submission, source)


def _enrich(engine: Engine, claim: Claim) -> files.Summary:
    """Writes the job's file and its rows, with the catalog as it is now."""
    stored, submission = claim.job, claim.job.submission

    def report(done: int, total: int | None) -> None:
        if claim.is_removed:
            raise Cancelled
        claim.report(Progress("running", rows_done=done, rows=total))

    report(0, None)
    enricher = Enricher(engine, submission.job)
    most = _BATCH_ADS if submission.job.on_ads else _BATCH_TITLES
    enricher.batch_size = min(enricher.batch_size, most)
    rows = RowCollector(submission.job, enricher.columns)
    summary = files.run(
        enricher,
        stored.source,
        stored.result,
        submission.layout,
        engine.settings.max_enrich_rows,
        keep_layout=submission.keep_layout,
        on_progress=report,
        on_row=rows.add,
    )
    rows.store(stored.folder)
    return summary


def _enrich_with_one_version(engine: Engine, claim: Claim) -> files.Summary:
    """Starts over if the catalog changes during the run."""
    for _ in range(_ATTEMPTS - 1):
        try:
            return _enrich(engine, claim)
        except MetierError as error:
            if error.code != "catalog_changed":
                raise
    return _enrich(engine, claim)


def run(engine: Engine, store: JobStore, claim: Claim) -> None:
    """Runs a job to its end. Whatever goes wrong is reported as the job's error."""
    try:
        summary = _enrich_with_one_version(engine, claim)
        store.check_space()
        claim.report(Progress("done", rows_done=summary.rows, rows=summary.rows, summary=summary))
    except Cancelled:
        pass
    except Exception as error:
        if claim.is_removed:  # its files vanished under it
            return
        if (refusal := error if isinstance(error, MetierError) else disk_full(error)) is None:
            log.exception("A job failed")
            refusal = MetierError("internal_error", "Metier failed. Its log has the cause.")
        claim.fail(refusal)
