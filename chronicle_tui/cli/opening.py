"""Opening a campaign for the length of one command."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import is_sample
from chronicle_tui.cli.output import warn
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage import repair
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder


@contextmanager
def opened(folder: Folder, to_change: bool = False) -> Iterator[Campaign]:
    if to_change and is_sample(folder):
        raise Refusal("A sample is never changed. Export it as JSON, and import that.")
    try:
        campaign = Campaign.to_change(folder) if to_change else Campaign(folder)
        campaign.ensure_writable()
        warn(*campaign.news)
        yield campaign
        if campaign.unsaved:
            raise Refusal(campaign.unsaved)
    except Damage as damage:
        command = f" See: chronicle check {folder.id}" if damage.restorable else ""
        raise Refusal(f"{damage} {checks.way_out(folder, damage)}{command}") from None
    finally:
        folder.unlock()


def warn_of_conflicts(folder: Folder) -> None:
    """For a command that does not open it."""
    with suppress(Damage, OSError):  # which its summary tells of
        if repair.is_forked(folder, folder.names()):
            warn(*(f"{folder.id}: {line}" for line in Campaign(folder).news))
