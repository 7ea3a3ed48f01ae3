"""A model that knows which of its fields differ from its row, since rules follow from that."""

import pickle
from collections.abc import Iterable
from typing import Any, Self

from django.db import models


class Tracked(models.Model):
    _stored: dict[str, Any] = {}

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        super().save(**options)
        self.mark_stored(options.get("update_fields"))

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Self:
        instance = super().from_db(*args, **kwargs)
        instance.mark_stored()
        return instance

    def refresh_from_db(
        self, using: Any = None, fields: Any = None, *args: Any, **kwargs: Any
    ) -> None:
        super().refresh_from_db(using, fields, *args, **kwargs)
        self.mark_stored(fields)

    def values_of(self, names: Iterable[str]) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}

    def changes(self) -> dict[str, Any]:
        """The values that differ from those read or last saved."""
        loaded = [field for field in self._meta.concrete_fields if field.attname in vars(self)]
        current = {field.attname: field.pre_save(self, False) for field in loaded}
        return {
            name: value for name, value in current.items() if self._stored.get(name, ...) != value
        }

    def compare_with_row(self, names: Iterable[str] = ()) -> None:
        """Locks and rereads the row, for `changes`. Call it in a transaction, before a write."""
        rows = type(self)._base_manager.select_for_update(no_key=True).filter(pk=self.pk)
        row = rows.values(*names).first()
        if row:
            self._stored = self._stored | row
        else:
            self._stored = {}

    def mark_stored(self, names: Any = None) -> None:
        """Notes that these fields, or else all of them, now match the row."""
        self._state.adding = False
        self._stored = self._stored | {
            # A deep copy, several times faster than `deepcopy`: every target has its replays.
            name: pickle.loads(pickle.dumps(value)) if type(value) in (dict, list) else value
            for name, value in vars(self).items()
            if name != "_stored" and (names is None or name in names)
        }
