"""Why a file of a campaign can't be used as it is."""

from pathlib import Path

from chronicle_tui.core.refusal import Refusal


class Damage(Refusal):
    verdict = "is damaged"
    restorable = True  # by its last good copy, or by going on without it

    def __init__(self, file: Path, fault: str) -> None:
        super().__init__(f"{file} {self.verdict}: {fault}.")
        self.file, self.fault = file, fault


class Newer(Damage):
    verdict = "is not opened"
    restorable = False


class NoGames(Damage):
    restorable = False

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "it has no games")


class Placeholder(Damage):
    verdict = "is not downloaded"
    restorable = False

    def __init__(self, file: Path, name: str) -> None:
        super().__init__(file, f"a sync service has left the placeholder {name}")


class Conflict(Damage):
    verdict = "is a sync service's conflicted copy"

    def __init__(self, file: Path, save: str, news: str = "", merged: bool = False) -> None:
        """`news` says what it holds that the record did not, and what became of that."""
        nothing = f"it holds nothing that {save} lacks"
        super().__init__(file, news or (nothing if merged else f"it may differ from {save}"))
        self.save, self.news, self.merged = save, news, merged


class Overtaken(Conflict):
    verdict = "was written while its game was being finished elsewhere"

    def __init__(self, file: Path, save: str, news: str) -> None:
        super().__init__(file, save, news, merged=True)
