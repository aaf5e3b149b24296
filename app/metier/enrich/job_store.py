"""Keeps the jobs of a server in files, where each of its workers can see and cancel them.

A job is a folder in `METIER_HOME/jobs`, and exists as long as its `submission.json` does. The
worker that runs it holds its lock. The system frees the lock of a killed process, so a job that
has not ended, and whose lock is free, has lost its worker.
"""

import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import orjson
from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from metier.enrich.files import Summary
from metier.enrich.job import Job
from metier.errors import MetierError
from metier.results import JobStatus, Notice
from metier.runtime.files import atomic_path, disk_full
from metier.runtime.settings import Settings
from metier.schemas.jobs import JobState
from metier.tables.table import Layout

_ID_BYTES = 16
_ID = re.compile(f"[0-9a-f]{{{2 * _ID_BYTES}}}")
_SUBMISSION, _PROGRESS, _LOCK = "submission.json", "progress.json", "worker.lock"
_INTERRUPTED = Notice(
    code="job_interrupted", detail="The server stopped before the job was done. Run it again."
)


@dataclass(frozen=True)
class Submission:
    """All that is needed to run a job, and to run it again."""

    job: Job
    layout: Layout
    keep_layout: bool
    # The name that the user's file had, and the name under which it is kept.
    upload_name: str
    source_name: str
    result_ending: str


@dataclass(frozen=True)
class Progress:
    """What a job's worker last reported."""

    state: JobState
    rows_done: int = 0
    rows: int | None = None
    summary: Summary | None = None
    error: Notice | None = None

    @property
    def has_ended(self) -> bool:
        return self.state in ("done", "failed")


@dataclass(frozen=True)
class StoredJob:
    """A job as it stood when it was read."""

    folder: Path
    submission: Submission
    progress: Progress
    # In seconds since the epoch. None while a worker has the job.
    expires: float | None = None

    @property
    def source(self) -> Path:
        return self.folder / self.submission.source_name

    @property
    def result(self) -> Path:
        return self.folder / f"enriched.{self.submission.result_ending}"

    def read(self, name: str) -> bytes:
        """One of the job's files, unless the job has been removed meanwhile."""
        try:
            return (self.folder / name).read_bytes()
        except FileNotFoundError:
            raise _unknown_job() from None

    def status(self, default_catalog: str) -> JobStatus:
        """The job as a reply shows it."""
        job, progress = self.submission.job, self.progress
        return JobStatus(
            id=self.folder.name,
            state=progress.state,
            task=job.task,
            catalog=None if job.task == "ads" else job.catalog or default_catalog,
            rows_done=progress.rows_done,
            rows=progress.rows,
            notes=list(progress.summary.notes) if progress.summary else [],
            error=progress.error,
            expires=datetime.fromtimestamp(int(self.expires), UTC) if self.expires else None,
        )


_read_submission = TypeAdapter(Submission).validate_json
_read_progress = TypeAdapter(Progress).validate_json


def _write(path: Path, value: object) -> None:
    with atomic_path(path) as draft:
        draft.write_bytes(orjson.dumps(value))


def _remove(folder: Path) -> None:
    (folder / _SUBMISSION).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)


def _has_worker(folder: Path) -> bool:
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except Timeout:
        return True


def _unknown_job() -> MetierError:
    """The error for a job that never was, or is no more."""
    detail = "There is no such job. It may have expired or been removed. Send the file again."
    return MetierError("unknown_job", detail, status=404, field="id")


class Claim:
    """A worker's hold on a job, from its start until `release`. Any thread may release it."""

    def __init__(self, job: StoredJob) -> None:
        self.job = job
        self.progress = job.progress
        self._lock = FileLock(job.folder / _LOCK, thread_local=False)
        self._lock.acquire()

    @property
    def is_removed(self) -> bool:
        """Whether any worker has been asked to cancel the job."""
        return not (self.job.folder / _SUBMISSION).exists()

    def report(self, progress: Progress) -> None:
        """Tells all workers how far the job has come."""
        _write(self.job.folder / _PROGRESS, progress)
        self.progress = progress

    def fail(self, error: MetierError) -> None:
        """Ends the job, and keeps only what it needs to run again.

        If even this cannot be written, the job will count as interrupted.
        """
        notice = Notice(code=error.code, detail=error.detail, field=error.field)
        with suppress(OSError):
            for path in list(self.job.folder.iterdir()):
                if path.name not in (_SUBMISSION, _PROGRESS, _LOCK, self.job.source.name):
                    path.unlink()
            self.report(replace(self.progress, state="failed", error=notice))

    def release(self) -> None:
        """Lets go of the job, and clears away what was written after its removal."""
        self._lock.release()
        if self.is_removed:
            _remove(self.job.folder)


class JobStore:
    """The jobs under one `METIER_HOME`, within the limits on their number, size and age."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._root = settings.home / "jobs"

    def get(self, identifier: str) -> StoredJob:
        """A job that has not expired."""
        if not _ID.fullmatch(identifier):
            raise _unknown_job()
        folder = self._root / identifier
        try:
            submission = _read_submission((folder / _SUBMISSION).read_bytes())
            # In this order: a worker reports the end before it lets go.
            has_worker = _has_worker(folder)
            progress = _read_progress((folder / _PROGRESS).read_bytes())
            expires = (folder / _PROGRESS).stat().st_mtime + self._settings.job_expiry_s
        except (FileNotFoundError, ValidationError):
            raise _unknown_job() from None
        if not progress.has_ended:
            if has_worker:
                return StoredJob(folder, submission, progress)
            progress = replace(progress, state="failed", error=_INTERRUPTED)
        if expires < time.time():
            raise _unknown_job()
        return StoredJob(folder, submission, progress, expires)

    def remove(self, identifier: str) -> None:
        """Removes a job's files. Its worker, if it has one, stops at its next report."""
        _remove(self.get(identifier).folder)

    def _folders(self) -> list[Path]:
        return [path for path in self._root.iterdir() if _ID.fullmatch(path.name)]

    @contextmanager
    def _swept(self) -> Iterator[None]:
        """Removes all that is no job any more. Inside the block, nobody else adds one."""
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)  # uploads are personal data
        with FileLock(self._root / "adding.lock"):
            for folder in self._folders():
                try:
                    self.get(folder.name)
                except MetierError:
                    _remove(folder)
            yield

    def sweep(self) -> None:
        """Removes the files of expired jobs."""
        if self._root.exists():
            with self._swept():
                pass

    def check_space(self, more_bytes: int = 0) -> None:
        """Refuses to let the jobs' files grow past their limit."""
        used = more_bytes
        for folder in self._folders():
            with suppress(FileNotFoundError):  # another worker is removing or replacing it
                used += sum(path.stat().st_size for path in folder.iterdir())
        if used > self._settings.max_jobs_bytes:
            detail = (
                f"The jobs would take over {self._settings.max_jobs_bytes:,} bytes. "
                "Remove some, wait until they expire, or raise METIER_MAX_JOBS_BYTES."
            )
            raise MetierError("storage_failed", detail, status=507)

    def add(self, submission: Submission, source: Path) -> Claim:
        """Stores a new job with a copy of its file. No job is ever removed to make room."""
        job = StoredJob(self._root / secrets.token_hex(_ID_BYTES), submission, Progress("queued"))
        try:
            with self._swept():
                if len(self._folders()) >= self._settings.max_jobs:
                    detail = (
                        f"The server keeps {self._settings.max_jobs:,} jobs. "
                        "Remove some, wait until they expire, or raise METIER_MAX_JOBS."
                    )
                    raise MetierError("too_many_jobs", detail, status=429)
                self.check_space(source.stat().st_size)
                job.folder.mkdir()
                claim = Claim(job)
                shutil.copyfile(source, job.source)
                claim.report(job.progress)
                _write(job.folder / _SUBMISSION, submission)
                return claim
        except OSError as error:
            shutil.rmtree(job.folder, ignore_errors=True)
            detail = f"A job cannot be stored ({error.strerror}). Make METIER_HOME writable."
            raise disk_full(error) or MetierError("storage_failed", detail, status=507) from error
