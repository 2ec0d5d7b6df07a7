"""What an import changes in a campaign that is here. It is all worked out before any is saved."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.imports import journals
from chronicle_tui.campaigns.imports.journals import begins_with
from chronicle_tui.campaigns.imports.sources import Import
from chronicle_tui.core import chronicle
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game, Player, Story
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.play import Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history import stories
from chronicle_tui.history.timeline import follows
from chronicle_tui.rulesets import PACKS, RULESETS
from chronicle_tui.storage.kept import Cause
from chronicle_tui.storage.records import Head, Journal, OtherSecret
from chronicle_tui.text import MAX_GAMES, quoted
from chronicle_tui.words.labels import about

WAY_OUT = "Import it as a campaign of its own, or fork this one from an earlier game."


class Merge:
    def __init__(self, campaign: Campaign, incoming: Import) -> None:
        self.campaign, self.incoming = campaign, incoming
        self.added = sorted(set(incoming.games) - set(campaign.numbers))
        self.numbers = sorted({*campaign.numbers, *self.added})
        # As they are to be.
        self.head = campaign.head
        self.games = {number: incoming.games[number] for number in self.added}
        self.journals: dict[int, Journal] = {}
        self.warnings: list[str] = []

        if len(self.numbers) > MAX_GAMES:
            raise Refusal(f"A campaign can have {MAX_GAMES:,} games at most.")
        if incoming.head:
            self._recognise(incoming.head)
        for number, game in sorted(incoming.games.items()):
            if number in self.games:
                self._new(game)
            else:
                self._shared(campaign.game(number), game)
        theirs = {journal.game: journal for journal in incoming.journals}
        for number in sorted({*theirs, *campaign.journal_numbers()}):
            self._journal(campaign.journal(number), theirs.get(number, Journal(number)))

    def game(self, number: int) -> Game:
        return self.games.get(number) or self.campaign.game(number)

    @property
    def updated(self) -> list[int]:
        """The games that were here, and gain a story, corrections or a Chronicle's record."""
        here = (number for number in self.games if number not in self.added)
        return sorted(number for number in here if self.games[number] != self.campaign.game(number))

    def save(self) -> None:
        campaign = self.campaign
        ours = [campaign.journal(number) for number in self.journals]
        theirs = [game for number, game in self.incoming.games.items() if number in self.games]
        with campaign.change(Cause.IMPORT):
            if self.head != campaign.head:
                campaign.put(self.head)
            for number in self.updated:
                campaign.put(self.games[number])
            campaign.add([self.games[number] for number in self.added])
            for number, journal in self.journals.items():
                if journal != campaign.journal(number):
                    campaign.put(journal)
            here = set(campaign.kept_for(None))
            for kept in self.incoming.kept:
                if kept not in here:
                    campaign.put(kept)
            campaign.keep_the_rest(*ours, *theirs, *self.incoming.journals)

    # Whose campaign it is

    def _recognise(self, theirs: Head) -> None:
        if theirs.secret != self.head.secret and not any(
            map(self._ties, self.incoming.games.values())
        ):
            raise Refusal(
                f"That export is of another campaign, {quoted(theirs.name)}, which has no past "
                "in common with this one. Import it as a campaign of its own."
            )
        if theirs.name != self.head.name:
            self.warnings.append(f"The export's name, {quoted(theirs.name)}, is not taken.")

    def _ties(self, theirs: Game) -> bool:
        """Whether this game shows that two campaigns are one, as when a seed was handed on."""
        if theirs.number in self.campaign.numbers:
            ours = self.campaign.game(theirs.number)
            alike_everywhere = _first(ours).table_deals and not ours.chronicle  # as new boxes are
            return not alike_everywhere and self._same(ours, theirs)
        if theirs.seed and theirs.number - 1 in self.campaign.numbers:
            ours = self.campaign.game(theirs.number - 1)
            return not ours.world.table_deals and follows(ours, theirs)
        return False

    def _same(self, ours: Game, theirs: Game) -> bool:
        here, there = {ours.world, _first(ours)}, {theirs.world, _first(theirs)}
        number = ours.number
        return (
            bool(here & there)
            or any(world in there for world in _as_seeds(ours, self.head.secret_of(number)))
            or any(world in here for world in _as_seeds(theirs, self._their_secret(number)))
        )

    def _their_secret(self, number: int) -> str:
        return (self.incoming.head or self.head).secret_of(number)

    def _deal_as_they_did(self, number: int) -> None:
        secret = self._their_secret(number)
        if secret != self.head.secret_of(number):
            others = (each for each in self.head.other_secrets if each.game != number)
            self.head = evolve(self.head, other_secrets=(*others, OtherSecret(number, secret)))

    # Games

    def _new(self, game: Game) -> None:
        number = game.number
        last = max((each for each in self.campaign.numbers if each < number), default=None)
        if self.incoming.head is None:
            ours = self.campaign.ruleset(last or self.campaign.numbers[0])
            if game.ruleset is not ours:
                raise Refusal(
                    f"That world is of {RULESETS[game.ruleset.name]}, and at game {number} this "
                    f"campaign is of {RULESETS[ours.name]}. Import it as a campaign of its own."
                )
            if last and ours.strings and self.incoming.string:
                earlier = self.campaign.game(last).world
                self.games[number] = Game(ours.strings.following(earlier, game.world))
        for pack in self.campaign.game(last).world.packs if last and game.seed else ():
            if pack not in game.world.packs:
                self.warnings.append(
                    f"Game {number} is from a seed, which can't hold {PACKS[pack]}. Add that again."
                )
        if game.corrections:
            self._deal_as_they_did(number)
        if game.chronicle:
            self._deal_as_they_did(number - 1)
            before = self.incoming.games.get(number - 1)
            if before and before.world.in_order() != self.game(number - 1).world.in_order():
                self.warnings.append(
                    f"Game {number} was made from a game {number - 1} that is not quite this "
                    "campaign's, so its Chronicle may come out differently if it is reopened."
                )

    def _shared(self, ours: Game, theirs: Game) -> None:
        if not self._same(ours, theirs):
            raise Refusal(f"This campaign already has a different game {ours.number}. {WAY_OUT}")
        if self.incoming.head is None and ours.seed == theirs.seed:
            return  # that seed has told all it knows
        ours = _with_whole_name(ours, theirs)
        game = self._with_their_corrections(self._with_their_chronicle(ours, theirs), theirs)
        self.games[game.number] = self._with_story(game, theirs.previous.story)

    def _with_their_chronicle(self, ours: Game, theirs: Game) -> Game:
        if theirs.chronicle is None:
            return ours
        if ours.chronicle is None and not _first(theirs).table_deals:
            self._deal_as_they_did(ours.number - 1)
            previous = evolve(theirs.previous, story=ours.previous.story)
            return evolve(ours, chronicle=theirs.chronicle, previous=previous)
        if ours.chronicle is None or ours.chronicle.decisions != theirs.chronicle.decisions:
            self.warnings.append(
                f"Game {ours.number - 1}: the export's answers to its Chronicle are not taken."
            )
        if ours.chronicle is None:
            return ours
        return journals.noted(ours, theirs.chronicle.notes)

    def _with_their_corrections(self, ours: Game, theirs: Game) -> Game:
        number, here, there = ours.number, _corrections(ours), _corrections(theirs)
        if begins_with(here, there) or ours.world == theirs.world:
            return ours
        if number + 1 in self.campaign.numbers:
            built_on = self.campaign.game(number + 1).chronicle is not None
        else:
            built_on = (
                bool(self.campaign.journal(number).decisions) and number + 1 not in self.added
            )
        same_start = _first(ours).in_order() == _first(theirs).in_order()
        if same_start and begins_with(there, here) and not built_on:
            self._deal_as_they_did(number)
            return evolve(ours, world=theirs.world, corrections=theirs.corrections)
        left_out = about(decision for decision in there if decision not in here)
        self.warnings.append(f"Game {number}: the export's corrections are not taken: {left_out}.")
        return ours

    def _with_story(self, after: Game, story: Story) -> Game:
        story, warnings = stories.merged(after.previous.story, story, after.number - 1)
        self.warnings += warnings
        return evolve(after, previous=evolve(after.previous, story=story))

    # Journals

    def _journal(self, ours: Journal, theirs: Journal) -> None:
        number = ours.game
        if ours == theirs == Journal(number):
            return
        if number + 1 in self.numbers:
            self._close(ours, theirs)
            return
        game = self.game(number) if number in self.numbers else None
        if game and ours.waiting:
            self.warnings.append(f"The corrections to the undone game {number} are left behind.")
            ours = evolve(ours, waiting=None)
        their_head = self.incoming.head or self.head
        journal, warnings = journals.merged(ours, theirs, game, self.head, their_head)
        if journal.furthest != ours.furthest:
            self._deal_as_they_did(number)
        self.journals[number] = evolve(journal, play=self._play(ours, theirs))
        self.warnings += warnings
        if number == self.campaign.numbers[-1] and number < self.numbers[-1]:
            self.warnings += journals.in_a_gap(journal)

    def _play(self, ours: Journal, theirs: Journal) -> Play:
        if ours.game < self.numbers[-1]:  # a later game has outlived it
            return Play()
        if theirs.play == Play():
            return ours.play
        kept = (*self.campaign.kept_for(ours.game), *self.incoming.kept)
        return journals.further(ours.play, theirs.play, (k for k in kept if k.game == ours.game))

    def _close(self, ours: Journal, theirs: Journal) -> None:
        after = self.game(ours.game + 1)
        after, warnings = journals.closed(ours, after, first=after.number in self.added)
        after, more = journals.closed(theirs, after, first=False, whose="The export's")
        self.games[after.number], self.journals[ours.game] = after, Journal(ours.game)
        self.warnings += (*warnings, *more)


def _with_whole_name(ours: Game, theirs: Game) -> Game:
    """A winner's name that our seed had cut short gives way to the whole of it."""
    winner, story = ours.previous.winner, ours.previous.story
    cut, whole = story.name(winner), theirs.previous.story.name(winner)
    if not (winner and ours.seed and whole != cut and whole.startswith(cut)):
        return ours
    reader = ours.ruleset.seeds
    seeds = reader.read_seeds(ours.seed.text, required=False) if reader else []
    if not any(seed.name_is_short and seed.winner_name == cut for seed in seeds):
        return ours
    names = tuple(Player(winner, whole) if each.board is winner else each for each in story.names)
    same_seed = theirs.seed and theirs.seed.text.startswith(ours.seed.text)
    return evolve(
        ours,
        previous=evolve(ours.previous, story=evolve(story, names=names)),
        seed=theirs.seed if same_seed else ours.seed,
    )


def _first(game: Game) -> World:
    return game.corrections.original if game.corrections else game.world


def _corrections(game: Game) -> tuple[Decision, ...]:
    return game.corrections.decisions if game.corrections else ()


def _as_seeds(game: Game, secret: str) -> Iterator[World]:
    """Each world that this game's seed has been: now, and before each of its corrections."""

    def as_seed(world: World) -> World:
        assert seeds is not None
        text, _ = seeds.write_seed("Chronicle", Game(world), Chance(secret, game.number))
        return seeds.read_seeds(text)[0].game.world

    if (seeds := game.ruleset.seeds) is None:
        return

    yield as_seed(game.world)
    world = _first(game)
    for decision in _corrections(game):
        yield as_seed(world)
        world, _ = chronicle.correct(world, secret, decision)
