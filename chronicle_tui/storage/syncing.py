"""What sync services leave among the saves, known by its name."""

import re

# iCloud, Nextcloud, ownCloud, odrive and Resilio, for a file that is not downloaded.
_PLACEHOLDER = re.compile(r"\.?([^.].*\.json)\.(?:icloud|nextcloud|owncloud|cloud|rsls)")
# As "0005 (conflicted copy).json", "0005 2.json", "0005-LAPTOP.json" or "0005.json.conflict1".
_CONFLICT = re.compile(
    r"(?P<stem>campaign|[0-9]{4,5}(?![0-9]))(?P<middle>.*)\.json(?P<end>.*conflict.*)?", re.I
)


def stands_for(name: str) -> str:
    """The file that a placeholder stands for. Any other file stands for itself."""
    match = _PLACEHOLDER.fullmatch(name)
    return match[1] if match else name


def conflicts_with(name: str) -> str | None:
    """The save of which this is a conflicted copy, if it is one."""
    match = _CONFLICT.fullmatch(name)
    if match is None:
        return None
    kind = ".journal" if ".journal" in match["middle"] else ""
    save = f"{match['stem']}{kind}.json"
    return None if save.lower() == name.lower() else save
