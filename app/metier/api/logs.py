"""One JSON object for each log line."""

import logging
import traceback
from datetime import UTC, datetime

import orjson


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's message may quote a title or an ad, so only its type and place go in.
            line |= {
                "error": record.exc_info[0].__name__,
                "trace": traceback.format_tb(record.exc_info[2]),
            }
        return orjson.dumps(line).decode()


def configure(level: str) -> None:
    """Sends Metier's and uvicorn's lines of this level to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("metier").setLevel(level.upper())
    logging.getLogger("uvicorn").setLevel("INFO" if level == "debug" else level.upper())
    # These two quote what they were sent.
    for name in ("google_genai", "python_multipart"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
