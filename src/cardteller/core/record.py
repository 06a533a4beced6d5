"""The base of every value that is stored or sent."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    # Schemas are built on first use, which keeps start-up quick.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
