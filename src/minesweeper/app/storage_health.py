"""Tells the player, and the shell, when storage is failing or holds what cannot be read."""

from minesweeper.app.context import Context
from minesweeper.text.language import N_, _, explained, sentences

_EXPORT = N_("You can play on, and export a backup in Settings.")
_KEPT = N_("You can play on: your games are kept aside, and counted when you reload the page.")


class StorageHealth:
    def __init__(self, context: Context) -> None:
        self._context, self._storage, self._screen = context, context.storage, context.screen
        self._warned = self._has_read = self._told_of_newer = False

    def read(self, *, succeeded: bool) -> None:
        if not succeeded:
            self._storage.blocked, self._warned = True, False
            if self._has_read:
                missing = _(
                    "Until then your earlier games are missing from Records and from backups."
                )
                self._warn(_("The browser has closed this page's storage."), _(_KEPT), missing)
            else:
                self._warn(
                    _("This browser's storage is blocked, so nothing is being saved."), _(_EXPORT)
                )
        self._has_read = True

    def write_failed(self, cause: str) -> None:
        self._storage.failed(self._context.now)
        if cause == "QuotaExceededError":
            self._warn(
                _("This browser's storage is full, so nothing new is being saved."), _(_EXPORT)
            )
        else:
            # Translators: {cause} is the browser's own name for the error.
            self._warn(_("Saving failed ({cause}).", cause=cause), _(_KEPT))

    def writes_done(self) -> None:
        """Any message but a failure means that the last write is over."""
        if not (self._storage.failing or self._storage.blocked):
            self._screen.frame |= self._context.copies.after_write()
            if self._warned:
                self._warned, self._screen.frame["alert"] = False, ""

    def report(self) -> None:
        """Add to the frame that is about to leave."""
        storage = self._storage
        if storage.put_aside:
            # Translators: "it" is the damaged data that the sentence before names.
            aside = _("It has been set aside, and is in every backup that you export.")
            self._screen.alert(sentences(explained(storage.put_aside[0]), aside))
            storage.put_aside.clear()
        if storage.newer_rows and not self._told_of_newer:
            self._told_of_newer = True
            self._screen.alert(
                _(
                    "Some of your games come from a newer version, and are not shown. "
                    "They are left as they are, and come back when that version runs."
                )
            )
        if storage.failing or storage.blocked:
            self._screen.frame |= self._context.copies.after_failure()

    def _warn(self, *texts: str) -> None:
        if not self._warned:
            self._screen.alert(sentences(*texts))
        self._warned = True
